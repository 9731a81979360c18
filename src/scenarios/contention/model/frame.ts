// What the stage is told. It imports only types, so the page loads no model.
import type { Contender } from '../../../cluster/clients/contenders.ts';

export interface ContentionFrame {
  version: number;
  writes: number;
  clients: Contender[];
}
