import { lazy, type ComponentType } from 'react';
import { withItsTexts } from '@/ui/language/languages';

export function lazyPage<Name extends string, Pages extends Record<Name, ComponentType<never>>>(
  name: Name,
  load: () => Promise<Pages>,
) {
  return lazy(async () => ({
    default: (await withItsTexts(load()))[name] as ComponentType,
  })) as unknown as Pages[Name];
}
