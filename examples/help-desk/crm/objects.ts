import { defineObject } from '@objectsmith/spec';

export const account = defineObject({
  name: 'crm_account',
  label: 'Account',
  sharingModel: 'public_read_write',
  nameField: 'name',
  fields: {
    name: {
      type: 'text',
      label: 'Name',
      required: true,
      unique: true,
      maxLength: 120,
      searchable: true,
    },
    industry: {
      type: 'select',
      label: 'Industry',
      options: [
        { value: 'logistics', label: 'Logistics' },
        { value: 'retail', label: 'Retail' },
        { value: 'software', label: 'Software' },
      ],
    },
    website: { type: 'url', label: 'Website' },
    annual_revenue: { type: 'currency', label: 'Annual revenue', min: 0 },
    contact_count: {
      type: 'summary',
      label: 'Contacts',
      summaryOperations: { object: 'crm_contact', function: 'count' },
    },
  },
});

export const contact = defineObject({
  name: 'crm_contact',
  label: 'Contact',
  sharingModel: 'controlled_by_parent',
  nameField: 'full_name',
  fields: {
    first_name: { type: 'text', label: 'First name', searchable: true },
    last_name: { type: 'text', label: 'Last name', required: true, searchable: true },
    full_name: { type: 'formula', label: 'Name', expression: 'trim(first_name + " " + last_name)' },
    email: { type: 'email', label: 'Email', unique: true, searchable: true },
    phone: { type: 'phone', label: 'Phone' },
    account: { type: 'master_detail', label: 'Account', reference: 'crm_account', required: true },
  },
});
