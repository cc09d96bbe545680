// The operator's contact, which is whatever they typed.

/** The address that it stands for, if it is an e-mail address, a web address or a telephone number. */
export function linkOf(contact: string): string | undefined {
  if (/^(https?:\/\/|mailto:)\S+$/i.test(contact)) return contact;
  if (/^[^\s@:]+@[^\s@]+$/.test(contact)) return `mailto:${contact}`;
  return /^\+?\d[\d -]{5,}$/.test(contact) ? `tel:${contact.replace(/[ -]/g, "")}` : undefined;
}
