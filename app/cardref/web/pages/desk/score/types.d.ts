export type OwnForm = Record<string, never>;
