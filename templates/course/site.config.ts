// Every setting is optional. node_modules/stampede/docs/courses.md explains them.

export const title = '$TITLE';

/** The home page's heading and the sentence under it, in place of ours. */
export const heading = '';
export const description = '';

/** Stampede's own lessons to add, such as 'retry-storms'. Yours are found in lessons/. */
export const builtInLessons = [];

/** Lessons to keep out of the site. */
export const leaveOut = [];

/** Lessons to put first. The rest follow by the `order` in their front matter. */
export const order = [];

/** Such as ['en', 'ja']. With none, it is English and every language that you translate into. */
export const languages = [];

/** Each for the light theme and the dark, such as paper: ['#ffffff', '#101010']. */
export const colors = {};

/** The site's public address, for link previews and QR codes, and where its source is. */
export const homepage = '';
export const repository = '';
