import { systemTable, type Migration } from './migration.js';

const STAMPED = ['id', 'created_at', 'updated_at'];

const GRANTS = {
  required: { label: [...STAMPED, 'organization_id', 'user_id', 'name'] },
  optional: { label: ['owner_id', 'created_by', 'updated_by', 'valid_from', 'valid_until'] },
  indexes: [['user_id', 'organization_id'], ['organization_id', 'created_at', 'id'], ['name']],
};

/** The tables of users, organizations, tokens and grants. */
export const IDENTITY: Migration = {
  tables: [
    systemTable('sys_user', {
      required: {
        label: [...STAMPED, 'name', 'email'],
        boolean: ['email_verified', 'is_operator'],
      },
      optional: { text: ['image'] },
      unique: [['email']],
    }),
    systemTable('sys_session', {
      required: { label: [...STAMPED, 'user_id', 'token', 'expires_at'] },
      optional: { label: ['active_organization_id', 'ip_address'], text: ['user_agent'] },
      unique: [['token']],
      indexes: [['user_id']],
    }),
    systemTable('sys_account', {
      required: { label: [...STAMPED, 'user_id', 'account_id', 'provider_id'] },
      optional: { label: ['password'] },
      indexes: [['user_id']],
    }),
    systemTable('sys_organization', {
      required: { label: ['id', 'name', 'slug', 'created_at'] },
      unique: [['slug']],
    }),
    systemTable('sys_member', {
      required: { label: ['id', 'organization_id', 'user_id', 'role', 'created_at'] },
      unique: [['organization_id', 'user_id']],
      indexes: [['user_id']],
    }),
    systemTable('sys_invitation', {
      required: {
        label: [
          'id',
          'organization_id',
          'email',
          'role',
          'status',
          'inviter_id',
          'expires_at',
          'created_at',
        ],
      },
      indexes: [['organization_id', 'email']],
    }),
    systemTable('sys_api_key', {
      required: {
        label: ['id', 'user_id', 'organization_id', 'name', 'prefix', 'hash', 'created_at'],
      },
      optional: { label: ['expires_at'] },
      unique: [['hash']],
      indexes: [['user_id', 'organization_id']],
    }),
    systemTable('sys_user_permission_set', GRANTS),
    systemTable('sys_user_position', GRANTS),
  ],
};
