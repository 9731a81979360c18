<!-- One part of the cluster on its own lesson's stage. -->
<script lang="ts">
  import type { ClusterFrame } from '../model/frame.ts';
  import type { NodeState, User } from '../../../cluster/monitoring/snapshot.ts';
  import Cgroups from '../../../stages/cgroups/Stage.svelte';
  import Gossip from '../../../stages/gossip/Stage.svelte';
  import Heartbeats from '../../../stages/heartbeats/Clock.svelte';
  import Informers from '../../../stages/informers/Stage.svelte';
  import Probes from '../../../stages/probes/Stage.svelte';
  import Reloads from '../../../stages/reloads/Stage.svelte';
  import Retries from '../../../stages/retries/Stage.svelte';
  import type { StageProps } from '../../../stages/stage-props.ts';
  import System from '../../../stages/system/Stage.svelte';
  import { coresOf } from './layers.ts';

  const { node, ...props }: StageProps<ClusterFrame> & { node?: NodeState } = $props();
  const { probes, cgroups, metadata, gossip, api, database, lists, shop } = $derived(
    props.frame.closeUp,
  );
  const used = (...users: User[]): number => (node ? coresOf(node, users) : 0);

  /** Those stages were made for one node, so they read the cluster's means as its own. */
  const ofNode = $derived({
    containerMillicores: 1000 * used('calico'),
    neighbourCores: used('neighbours'),
    kubeletCores: used('kubelet'),
    podCores: used('app', 'neighbours', 'jobs', 'calico'),
    relistSeconds: (cgroups?.relist.ageMs ?? 0) / 1000,
    notReadyPercent: node?.condition === 'Ready' ? 0 : 100,
  });

  function showing<Frame>(frame: Frame): StageProps<Frame> {
    const own = Object.entries(ofNode).map(([name, latest]) => [
      name,
      { latest, recentPeak: latest },
    ]);
    const readings = { ...props.readings, ...Object.fromEntries(own) };
    return { ...props, frame, frames: [frame], readings, view: undefined, offers: {} };
  }
</script>

{#if probes}
  <Probes {...showing(probes)} otherCores={used('app', 'jobs', 'gossip', 'metadata', 'dns')} />
{:else if cgroups}
  <Cgroups {...showing(cgroups)} otherCores={used('gossip', 'metadata', 'dns')} />
{:else if metadata}
  {const name = $derived(`node-${node?.index}`)}
  <Reloads {...showing(metadata)} label={name} view={name} />
{:else if gossip}
  <Gossip {...showing(gossip)} view="plain" />
{:else if api}
  <Heartbeats {...showing(api)} view="server" />
{:else if lists}
  <Informers {...showing(lists)} />
{:else if shop}
  <System {...showing(shop)} />
{:else if database}
  <!-- The focus is the cluster's, and it has a bar of its own, so this picture does not zoom. -->
  <Retries {...showing(database)} view="plain" />
{/if}
