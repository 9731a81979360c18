// A probe as `kubectl describe` prints it, after DescribeProbe in kubectl's describe.go.
import { t } from '../../../base/messages.ts';
import { errorAtLine } from '../../diagnostics.ts';
import type { Handler } from '../container.ts';
import type { WrittenProbe } from '../defaults.ts';

/** The timeout comes before the period. */
const TIMING =
  /(?:^| )delay=(\d{1,10})s timeout=(\d{1,10})s period=(\d{1,10})s #success=(\d{1,10}) #failure=(\d{1,10})$/;

const portOf = (text: string): string | number => (/^\d+$/.test(text) ? Number(text) : text);

function handlerOf(text: string): Handler | undefined {
  const [action, address = '', service] = text.split(' ', 3);
  const port = portOf(address.slice(address.lastIndexOf(':') + 1));
  if (action === 'tcp-socket') return { kind: 'tcpSocket', settings: { port } };
  if (action === 'grpc') return { kind: 'grpc', settings: { port, ...(service && { service }) } };
  if (action === 'exec') {
    // The output does not show where one argument ends, so each word is taken for one.
    return { kind: 'exec', settings: { command: text.slice('exec ['.length, -1).split(' ') } };
  }
  if (action !== 'http-get') return undefined;
  const [, scheme, host, httpPort = '', path] =
    /^(https?):\/\/([^/]*):([\w-]+)(\/.*)?$/.exec(address) ?? [];
  const settings = {
    ...(host && { host }),
    // kubectl escapes the start of a query.
    ...(path && { path: path.replace('%3F', '?') }),
    port: portOf(httpPort),
    ...(scheme === 'https' && { scheme: 'HTTPS' }),
  };
  return { kind: 'httpGet', settings };
}

export function parseProbe(written: string, line: number): WrittenProbe {
  const text = written.trim().replace(/\s+/g, ' ');
  const timing = TIMING.exec(text);
  if (!timing) {
    throw errorAtLine(
      line,
      t('This probe is cut off: it should end with delay, timeout, period, #success and #failure.'),
    );
  }
  const [initialDelaySeconds, timeoutSeconds, periodSeconds, successThreshold, failureThreshold] =
    timing.slice(1).map(Number);
  const handler = handlerOf(text.slice(0, timing.index));
  return {
    handler,
    initialDelaySeconds,
    periodSeconds,
    timeoutSeconds,
    successThreshold,
    failureThreshold,
  };
}
