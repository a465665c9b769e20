/** What a mail says. */
export interface Message {
  subject: string;
  text: string;
  html: string | undefined;
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** A text as a subject or a title, which has no line breaks. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A message of plain text, with a link at its end. */
export function plainMessage(subject: string, body: string, link: string | undefined): Message {
  const [text, href] = [body || subject, link && escapeHtml(link)];
  const paragraphs = [
    escapeHtml(text).replace(/\r?\n/g, '<br>\n'),
    ...(href ? [`<a href="${href}">${href}</a>`] : []),
  ];
  return {
    subject,
    text: link ? `${text}\n\n${link}` : text,
    html: paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join('\n'),
  };
}
