/** The client sets this standard option, which TypeScript's DOM library does not have yet. */
interface RequestInit {
  duplex?: 'half';
}
