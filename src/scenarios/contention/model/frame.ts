// What the stage is told. It imports only types, so the page loads no model.
import type { RowClient } from '../../../cluster/requests/row.ts';

export interface ContentionFrame {
  version: number;
  writes: number;
  clients: RowClient[];
}
