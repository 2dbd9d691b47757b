import type { Tree } from '../tree/build.ts';
import { hideSpots, type Spot } from './hide.ts';
import { echoesOf, markSecrets, type Secret } from './mark.ts';
import { emailsOf } from './personal.ts';

export interface MaskOptions {
  /** Show secrets. */
  reveal?: boolean;
  /** Hide e-mail addresses too. */
  personal?: boolean;
}

/** Finds the secrets of a tree and, unless they are to be revealed, masks it. */
export function protect(tree: Tree, { reveal, personal }: MaskOptions): Secret[] {
  const secrets = markSecrets(tree);
  if (reveal || (secrets.length === 0 && tree.limits.length === 0 && !personal)) {
    if (reveal) for (const value of tree.values) value.sealed = false;
    return secrets;
  }
  const emails: Spot[] = personal
    ? tree.values.flatMap((value) => emailsOf(value).map((span) => ({ value, span })))
    : [];
  hideSpots(tree, [...secrets, ...echoesOf(secrets, tree), ...emails]);
  return secrets;
}
