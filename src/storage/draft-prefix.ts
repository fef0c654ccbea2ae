/** The editor's drafts lie on the shelf under this, where the menu can count them without loading the editor. */
export const DRAFT_PREFIX = 'draft/';
