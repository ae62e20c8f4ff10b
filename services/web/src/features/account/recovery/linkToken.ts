/** The secret of the link that led here, without what a mail program may have taken for part of it. */
export const linkToken = () => /[\w-]+/.exec(location.hash)?.[0] ?? '';
