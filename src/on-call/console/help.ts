import { t } from '../../base/messages.ts';

export const HELP = `${t('The cluster (k is short for kubectl):')}
  kubectl get nodes|pods|events [NAME]
    -A, -n NAMESPACE, --no-headers
    -o wide|name|custom-columns=…
    --sort-by=PATH
    --field-selector=PATH=VALUE
  kubectl describe node|pod NAME
  kubectl top nodes|pods [NAME]
    --sort-by=cpu|memory
${t('Logs:')}
  kubectl logs NAME [--tail=N]
    deploy/orders, orders-db-0,
    kube-apiserver, calico-node-… [-p]
${t('On a node, after ssh node-N:')}
  top, uptime, free [-m|-h]
  journalctl [-u UNIT] [-n N] [-o cat]
    kubelet, protokube, metadata
  systemctl list-units --type=scope
    [PATTERN]
  systemd-cgls
${t('After a |:')}
  grep [-i -v -c -E -w -A N] PATTERN
  head [-N], tail [-N], wc -l
  sort [-r -n -u -k N]
${t('Nothing here changes the cluster.')}`.split('\n');
