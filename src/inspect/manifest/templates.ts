// A template's values are not filled in, and what fills them in depends on whose it is.
import { t } from '../../base/messages.ts';
import type { InputError } from '../../base/errors.ts';
import { errorAtLine } from '../diagnostics.ts';

export const TEMPLATE_ACTION =
  /\{\{-? *(\.[A-Za-z]|\$|\/\*|(if|else|end|or|range|with|include|template|toYaml|define) )/;
const KOPS_OBJECT = /apiVersion: *["']?kops(\.k8s\.io)?\//;
const HELM_ACTION =
  /\.(Values|Release|Chart|Capabilities)\b|\b(include|template) "[\w.-]{1,80}" [.$]\s*(\| *(nindent|quote)|-?\}\})/;
const KOPS_ACTION =
  /\bkops\b|\.(Networking|KubeDNS|KubeProxy|KubeAPIServer|CloudProvider|ExternalCloudControllerManager)\b|\b(ClusterName|KopsFeatureEnabled|ControlPlaneControllerReplicas)\b/;

function adviceFor(text: string): string {
  if (!KOPS_OBJECT.test(text) && HELM_ACTION.test(text))
    return t('Render it with "helm template", and read what that prints.');
  return KOPS_ACTION.test(text)
    ? t(
        'kops fills in an addon’s as it installs it, so read the result, from "kubectl get" with "-o yaml". For a cluster’s own template, use "kops toolbox template".',
      )
    : t(
        'Render it with the tool that it was written for, or read the result, from "kubectl get" with "-o yaml".',
      );
}

/** `text` is the whole template. */
export const unrendered = (line: number, text: string): InputError =>
  errorAtLine(
    line,
    `${t('This is a template, whose values are not filled in.')} ${adviceFor(text)}`,
  );
