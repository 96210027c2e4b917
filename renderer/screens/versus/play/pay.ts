import { t } from '@shared/messages';

export const ALLOWANCES = ['wage', 'grant', 'interest'] as const;

export const gainText = (amount: number): string => t('versusScreens.pay.gain', { amount });
