// `npm run stampede -- describe <scenario>` lists its parameters, actions and metrics.
import { defineFigures } from 'stampede/model';

export default defineFigures({
  figures: {
    main: {
      title: '$FIGURE_TITLE',
      caption: '$CAPTION',
      scenario: '$SCENARIO',
      // Parameters from the start, and timed changes such as '90s:name=value' or '2m:action'.
      set: {},
      at: [],
      until: '$UNTIL',
      speed: '$SPEED',
      controls: '$CONTROLS',
      actions: '$ACTIONS',
      charts: '$CHARTS',
    },
  },
});
