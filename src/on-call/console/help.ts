import { t } from '../../base/messages.ts';

export const HELP = `${t('The cluster (k is short for kubectl):')}
  kubectl get TYPE[,TYPE] [NAME]
    nodes, pods, deploy, rs, ds, sts,
    hpa, svc, endpoints, endpointslices,
    events, ns, all
    -A, -n NAMESPACE, -l app=NAME, -w
    -o wide|name|yaml|json
    -o jsonpath=…|custom-columns=…
    --sort-by=PATH, --no-headers
    --field-selector=PATH=VALUE
  kubectl describe TYPE NAME|PREFIX
  kubectl top nodes|pods [NAME]
    --sort-by=cpu|memory
  kubectl rollout status|history
    deploy/NAME, ds/NAME
  kubectl exec POD|deploy/NAME --
    cat /sys/fs/cgroup/cpu.stat
  kubectl get --raw
    /debug/api_priority_and_fairness/dump_requests
${t('Logs, which keep only their latest lines:')}
  kubectl logs POD|deploy/NAME|-l …
    deploy/shop, deploy/orders,
    orders-db-0, kube-apiserver,
    calico-node-…
    --tail=N, --since=5m, -p, -f
${t('On a node, as ssh node-N COMMAND:')}
  top, ps aux, uptime, free [-m|-h]
  journalctl [-u UNIT] [-n N] [-f]
    kubelet, protokube, metadata
    --since "5 min ago"
  systemctl status UNIT
  systemctl list-units --type=scope
    [PATTERN]
  systemd-cgls, dmesg [-T]
  crictl ps [-a], crictl logs ID
${t('When kubectl fails, as ssh control-plane COMMAND:')}
  top, free, dmesg [-T]
  crictl ps -a, crictl logs ID
  journalctl -u kube-apiserver
${t('After a |:')}
  grep [-ivcEwo] [-A|-B|-C N] PATTERN
  egrep, head [-N], tail [-N], wc -l
  sort [-rnhu] [-k3nr], uniq [-c]
  cut -c1-16, cut -d, -f2
  awk '{print $1}'
${t('Also:')}
  watch COMMAND, clear
${t('Tab completes a word. Ctrl+C stops a command.')}
${t('Nothing here changes the cluster.')}`.split('\n');
