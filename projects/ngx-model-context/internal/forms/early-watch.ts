import type { SessionSetting } from './session-setting';
import { type KnownSecrets, knownSecrets } from './survey/known-secrets';

// Until a form's first survey, only the directive's own observer sees a password being shown.

/** The form's secrets, with those that the directive has seen. */
export function secretsOf({ connection, directive, early }: SessionSetting): KnownSecrets {
  const secrets = knownSecrets(connection, directive.toolname());
  secrets.learn([...early.records.splice(0), ...(early.observer?.takeRecords() ?? [])]);
  return secrets;
}

export function endEarlyWatch(setting: SessionSetting): void {
  secretsOf(setting);
  setting.early.observer?.disconnect();
}
