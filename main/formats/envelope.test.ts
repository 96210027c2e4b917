import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fixture, tempFolder } from '@main/storage/testing/samples';
import { describe, expect, it } from 'vitest';
import { readLimited } from './envelope';
import { PROFILE_FORMAT, readProfile } from './profile';
import { REPLAY_FORMAT } from './replay';
import { decodeReplay, sealed } from './testing/files';

async function decodeProfile(bytes) {
  const parts = [];
  const keep = (part) => parts.push(part);
  return [await readProfile(bytes, { run: keep, save: keep, progress: () => undefined }), parts];
}

describe.each([
  ['replay', REPLAY_FORMAT, decodeReplay, 'profile'],
  ['profile', PROFILE_FORMAT, decodeProfile, 'replay'],
])('a %s file', (kind, format, decodeBytes, otherKind) => {
  const text = readFileSync(fixture(`${kind}-1.scorch${kind}`), 'utf8');
  const decode = async (contents) => decodeBytes(Buffer.from(contents));
  const withFields = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  const fingerprint = async (contents) => JSON.stringify(await decode(contents));

  it.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
    ['one line', withFields({})],
    ['sorted keys', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).sort()))],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['braces in the letter', `:-{\n${text}\n:-}\n`],
    ['a letter around it', `Look at this!\n\n${text.replaceAll('\n ', '\n\u00a0')}\n-- \nSent from my phone`],
  ])('opens as before with %s', async (_name, touched) => {
    expect(await fingerprint(touched)).toBe(await fingerprint(text));
  });

  it.each([
    ['empty', '', 'empty'],
    ['not ours', '{"version": 1}', `not a Scorched Earth ${kind}`],
    ['a database', readFileSync(fixture('database-1.db')), `not a Scorched Earth ${kind}`],
    ['of the other kind', readFileSync(fixture(`${otherKind}-1.scorch${otherKind}`)), `is a ${otherKind}`],
    ['cut short', text.slice(0, text.length / 2), 'cut short'],
    ['missing a line', withFields({ data: JSON.parse(text).data.toSpliced(3, 1) }), 'damaged'],
    ['newer', withFields({ version: format.version + 1, data: 'some new shape' }), 'newer version'],
  ])('is refused clearly when it is %s', async (_name, contents, message) => {
    await expect(decode(contents)).rejects.toThrow(message);
  });

  it('is refused unread when it is over the limit', () => {
    const path = join(tempFolder(), 'large');
    writeFileSync(path, text);
    truncateSync(path, format.maxBytes + 1);
    expect(() => readLimited(format, path)).toThrow(`at most ${format.maxBytes / 2 ** 20} MB`);
  });

  it('is refused when it is over a limit once unpacked, whatever size it states', async () => {
    const honest = gzipSync(Buffer.alloc(REPLAY_FORMAT.maxUnpackedBytes + 2 ** 20, ' '));
    for (const packed of [honest, Buffer.from(honest).fill(0, honest.length - 4)])
      await expect(decode(withFields({ data: [packed.toString('base64')] }))).rejects.toThrow(
        /unpacked|over its limit/,
      );
  });

  it('is never written larger than it could be read', () => {
    expect(() => sealed({ ...format, maxBytes: 1000 }, {}, Buffer.alloc(1000))).toThrow(
      'too large to export',
    );
  });
});
