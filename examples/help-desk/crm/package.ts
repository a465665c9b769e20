import { definePackage } from '@objectsmith/spec';
import { german } from './german.js';
import { account, contact } from './objects.js';
import { samples } from './samples.js';

/** Customers and their people. Other packages build on it. */
export const crm = definePackage({
  id: 'com.example.crm',
  version: '1.0.0',
  name: 'Customers',
  namespace: 'crm',
  objects: [account, contact],
  views: [
    {
      list: {
        label: 'Accounts',
        data: { object: 'crm_account' },
        columns: ['name', 'industry', 'website', 'contact_count'],
        sort: 'name',
      },
      form: {
        sections: [{ label: 'Account', fields: ['name', 'industry', 'website', 'annual_revenue'] }],
      },
    },
    {
      list: {
        label: 'Contacts',
        data: { object: 'crm_contact' },
        columns: ['full_name', 'email', 'phone', 'account'],
        sort: 'last_name',
      },
      form: {
        sections: [
          { label: 'Contact', fields: ['first_name', 'last_name', 'email', 'phone', 'account'] },
        ],
      },
    },
  ],
  permissions: [
    {
      name: 'crm_reader',
      label: 'Looks customers up',
      isDefault: true,
      objects: { crm_account: { allowRead: true }, crm_contact: { allowRead: true } },
      fields: { 'crm_account.annual_revenue': { readable: false } },
    },
    {
      name: 'crm_editor',
      label: 'Keeps customers up to date',
      objects: {
        crm_account: { allowRead: true, allowCreate: true, allowEdit: true },
        crm_contact: { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true },
      },
      fields: { 'crm_account.annual_revenue': { readable: true, editable: true } },
    },
  ],
  translations: [german],
  data: samples,
});
