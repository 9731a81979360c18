// Loaded together when a reader first opens one, so that no figure waits for them to play.
export { default as EventLog } from './EventLog.svelte';
export { default as Numbers } from './Numbers.svelte';
export { default as WhatIf } from './WhatIf.svelte';
export { default as Embed } from '../share/Embed.svelte';
export { default as Export } from '../share/Export.svelte';
export { default as Link } from '../share/Link.svelte';
