export const catalogue = { language: "en", messages: {} as Record<string, string> };
