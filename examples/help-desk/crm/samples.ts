import { defineSeed } from '@objectsmith/spec';

export const samples = [
  defineSeed({
    object: 'crm_account',
    records: [
      {
        name: 'Harbour Freight',
        industry: 'logistics',
        website: 'https://harbour.example',
        annual_revenue: 8_400_000,
      },
      {
        name: 'Maple Grocers',
        industry: 'retail',
        website: 'https://maple.example',
        annual_revenue: 2_150_000,
      },
      {
        name: 'Quill Software',
        industry: 'software',
        website: 'https://quill.example',
        annual_revenue: 960_000,
      },
    ],
  }),
  defineSeed({
    object: 'crm_contact',
    externalId: 'email',
    records: [
      {
        first_name: 'Ines',
        last_name: 'Duarte',
        email: 'ines@harbour.example',
        phone: '+1 555 0101',
        account: 'Harbour Freight',
      },
      {
        first_name: 'Tom',
        last_name: 'Okafor',
        email: 'tom@harbour.example',
        account: 'Harbour Freight',
      },
      {
        first_name: 'Mei',
        last_name: 'Lin',
        email: 'mei@maple.example',
        phone: '+1 555 0102',
        account: 'Maple Grocers',
      },
      {
        first_name: 'Jonas',
        last_name: 'Berg',
        email: 'jonas@quill.example',
        phone: '+1 555 0103',
        account: 'Quill Software',
      },
    ],
  }),
];
