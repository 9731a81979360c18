import { isAlias, isCollection, isNode, isPair, type Alias, type Node } from 'yaml';
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import { formatCount } from '../../base/units.ts';
import { MAX_ALIASED_VALUES, MAX_NESTING } from '../limits.ts';
import { errorAtLine } from '../diagnostics.ts';

interface Extent {
  values: number;
  depth: number;
}

/** Finds what each alias stands for in one pass, and measures the expansion without making it. */
export class Aliases {
  private aliasedValues = 0;

  constructor(private readonly lineAt: (offset: number) => number) {}

  resolveIn(document: unknown): Map<Alias, Node> {
    const targets = new Map<Alias, Node>();
    const anchors = new Map<string, Extent & { node: Node }>();

    const follow = (alias: Alias): Extent => {
      const line = this.lineAt(alias.range![0]);
      const target = anchors.get(alias.source);
      if (!target) {
        throw errorAtLine(
          line,
          t(`No anchor ${quote(alias.source)} ends before it in this document.`),
        );
      }
      this.aliasedValues += target.values;
      if (this.aliasedValues > MAX_ALIASED_VALUES) {
        const most = formatCount(MAX_ALIASED_VALUES);
        throw errorAtLine(line, t(`The aliases expand to more than the ${most} values allowed.`));
      }
      if (target.depth > MAX_NESTING) {
        throw errorAtLine(line, t(`Its aliases are nested more than ${MAX_NESTING} deep.`));
      }
      targets.set(alias, target.node);
      return target;
    };

    function measure(node: unknown): Extent {
      if (isAlias(node)) return follow(node);
      const extent = { values: 1, depth: 0 };
      for (const item of isCollection(node) ? node.items : []) {
        for (const { values, depth } of (isPair(item) ? [item.key, item.value] : [item]).map(
          measure,
        )) {
          extent.values += values;
          extent.depth = Math.max(extent.depth, depth + 1);
        }
      }
      if (isNode(node) && node.anchor) anchors.set(node.anchor, { ...extent, node });
      return extent;
    }

    measure(document);
    return targets;
  }
}
