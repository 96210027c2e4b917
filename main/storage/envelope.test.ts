import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Playback } from '@main/app/session/playback';
import { Refusal } from '@main/refusal';
import { decodeReplay, REPLAY_FORMAT } from '@main/replay/file';
import { verifyReplay } from '@main/replay/verify';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { readLimited, seal, unseal } from './envelope';
import { emptyInMemory } from './migrations';
import { decodeProfile, PROFILE_FORMAT, replaceProfile } from './profile';
import { readHistory } from './runs';
import { readSave } from './save';
import { fixture, tempFolder } from './testing/samples';

function watchAWhile(replay) {
  const playback = new Playback(replay, verifyReplay(replay));
  for (let tick = 0; tick < 300 && !playback.waiting; tick++) playback.tick();
}

function importAndRead(profile) {
  const db = emptyInMemory();
  replaceProfile(db, profile);
  expect(readHistory(db, { page: 0, sort: 'date', descending: true }).runs).toHaveLength(profile.runs.length);
  readSave(db);
  db.close();
}

/** Puts `value` somewhere in `root`, found by taking the n-th key at each level. */
function plant(root, route, value) {
  let holder = root;
  for (const [depth, choice] of route.entries()) {
    const keys = Object.keys(holder);
    const key = keys[choice % keys.length];
    if (depth === route.length - 1 || typeof holder[key] !== 'object' || !holder[key]) {
      holder[key] = value;
      return;
    }
    holder = holder[key];
  }
}

describe.each([
  ['replay', REPLAY_FORMAT, decodeReplay, watchAWhile, 'profile'],
  ['profile', PROFILE_FORMAT, decodeProfile, importAndRead, 'replay'],
])('a %s file', (kind, format, decodeBytes, use, otherKind) => {
  const text = readFileSync(fixture(`${kind}-1.scorch${kind}`), 'utf8');
  const decode = (contents) => decodeBytes(Buffer.from(contents));
  const withFields = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  const fingerprint = (contents) => JSON.stringify(decode(contents));

  it.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
    ['one line', withFields({})],
    ['sorted keys', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).sort()))],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['a letter around it', `Look at this!\n\n${text.replaceAll('\n ', '\n\u00a0')}\n-- \nSent from my phone`],
  ])('opens as before with %s', (_name, touched) => {
    expect(fingerprint(touched)).toBe(fingerprint(text));
  });

  it.each([
    ['empty', '', 'empty'],
    ['not ours', '{"version": 1}', `not a Scorched Earth ${kind}`],
    ['a database', readFileSync(fixture('database-1.db')), `not a Scorched Earth ${kind}`],
    ['of the other kind', readFileSync(fixture(`${otherKind}-1.scorch${otherKind}`)), `is a ${otherKind}`],
    ['cut short', text.slice(0, text.length / 2), 'cut short'],
    ['missing a line', withFields({ data: JSON.parse(text).data.toSpliced(3, 1) }), 'damaged'],
    ['newer', withFields({ version: format.version + 1, data: 'some new shape' }), 'newer version'],
  ])('is refused clearly when it is %s', (_name, contents, message) => {
    expect(() => decode(contents)).toThrow(message);
  });

  it('is refused unread when it is over the limit', () => {
    const path = join(tempFolder(), 'large');
    writeFileSync(path, text);
    truncateSync(path, format.maxBytes + 1);
    expect(() => readLimited(format, path)).toThrow(`at most ${format.maxBytes / 2 ** 20} MB`);
  });

  it('is refused when it is over the limit once unpacked, whatever size it states', () => {
    const small = { ...format, maxUnpackedBytes: 2 ** 20 };
    const honest = gzipSync(Buffer.alloc(2 ** 21, ' '));
    const lying = Buffer.from(honest).fill(0, honest.length - 4);
    for (const packed of [honest, lying]) {
      expect(() =>
        unseal(small, z.unknown(), Buffer.from(withFields({ data: [packed.toString('base64')] }))),
      ).toThrow('unpacked');
    }
    expect(() => seal(small, {}, ' '.repeat(2 ** 21))).toThrow('too large to export');
  });

  function expectUsableOrRefused(contents) {
    try {
      use(decode(contents));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  it('is refused or usable after any change to its bytes', () => {
    const splices = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(200), fc.uint8Array());
    fc.assert(
      fc.property(splices, ([at, cut, noise]) => {
        expectUsableOrRefused(
          Buffer.concat([Buffer.from(text.slice(0, at)), noise, Buffer.from(text.slice(at + cut))]),
        );
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  it('is refused or usable after any change to its contents', () => {
    const plain = JSON.stringify(unseal(format, z.unknown(), Buffer.from(text)));
    const route = fc.array(fc.noBias(fc.nat(999)), { minLength: 2, maxLength: 7 });
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(200), fc.maxSafeInteger());
    fc.assert(
      fc.property(route, value, (where, planted) => {
        const { format: _format, version: _version, ...contents } = JSON.parse(plain);
        plant(contents, where, planted);
        const { data, ...readable } = contents;
        expectUsableOrRefused(seal(format, readable, data));
      }),
      { seed: 4, numRuns: 100 },
    );
  });
});
