/** The attributes of a field for names and code, which a tablet's keyboard would otherwise capitalise and correct. */
export const verbatim = { spellCheck: false, autoCapitalize: "off", autoCorrect: "off" } as const;

/** The rows of a text area that grows with its text, for browsers without field-sizing. */
export const rowsFor = (text: string): number => text.split("\n").length;
