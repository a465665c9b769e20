export const OPERATOR = { email: 'operator@example.com', password: 'operator-password' };
export const PASSWORD = 'a-members-password';
