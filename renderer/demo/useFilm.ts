import { request } from '@renderer/game/connection';
import type { WareId } from '@shared/commands';
import type { Demonstration } from '@shared/demonstration';
import type { RunSetup } from '@shared/run';
import { useEffect } from 'react';
import { create } from 'zustand';

const useFilms = create<Partial<Record<string, Demonstration>>>()(() => ({}));

/** Asks for a ware's demonstration the first time that it is wanted. */
export function useFilm(ware: WareId, rules: RunSetup['rules']): Demonstration | undefined {
  const key = `${rules} ${ware}`;
  const film = useFilms((films) => films[key]);
  useEffect(() => {
    if (film) return;
    void request('demonstration', { ware, rules }).then((reply) => {
      if (reply.ok) useFilms.setState({ [key]: reply.value });
    });
  }, [film, key, ware, rules]);
  return film;
}
