export const isTyping = () => document.activeElement?.matches('input, select') ?? false;

export const dialogIsOpen = () => document.querySelector('dialog[open]') !== null;
