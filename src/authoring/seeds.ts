/** Besides a figure's own, for checks and challenges. They are fixed, so that nobody can pick seeds that pass. */
export const OTHER_SEEDS = ['check/0', 'check/1', 'check/2'];
