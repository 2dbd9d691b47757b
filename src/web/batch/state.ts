import { tab } from '../ui/tabs.ts';

export function openInBatch(_text: string): void {
  tab.value = 'batch';
}
