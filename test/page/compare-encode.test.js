import { expect, test } from 'vitest';
import { jwt } from '../support/encodings.js';
import { madeUpKey } from '../support/planted.js';
import { inEachBrowser } from './driver.js';

const [KEY, OTHER_KEY] = [madeUpKey('first'), madeUpKey('second')];

inEachBrowser((user) => {
  test('one changed claim stands out, and a secret is only said to differ', async () => {
    await user.click('Compare');
    await user.paste(`https://a.example/?t=${jwt({ sub: 'ann', role: 'reader' }, KEY)}`, 'First URL');
    await user.paste(`https://a.example/?t=${jwt({ sub: 'ann', role: 'admin' }, OTHER_KEY)}`, 'Second URL');
    expect(await user.text('.verdict')).toBe('Different');
    expect(await user.texts('tbody tr')).toEqual([
      'Query › t › Claims › rolereaderadmin',
      'Query › t › Signaturea secret differs******',
    ]);
    expect(await user.everything()).not.toMatch(new RegExp(`${KEY}|${OTHER_KEY}`));
    await user.sees('Same origin');
  });

  test('tracking parameters can be ignored', async () => {
    await user.click('Compare');
    await user.paste('https://a.example/?a=1&b=2', 'First URL');
    await user.paste('https://a.example/?b=2&a=1&utm_source=x', 'Second URL');
    expect(await user.text('.verdict')).toBe('Different');
    await user.click('Ignore tracking parameters');
    expect(await user.text('.verdict')).toBe('Equivalent');
    await user.sees('another order');
  });

  test('text is encoded and decoded live, in both directions', async () => {
    await user.click('Encode');
    await user.paste('привет', 'Plain text');
    expect(await user.valueOf('Encoded')).toBe('%D0%BF%D1%80%D0%B8%D0%B2%D0%B5%D1%82');
    await user.sees('12 escapes');
    expect((await user.texts('tbody tr'))[0]).toBe('пU+043FD0 BF%D0%BFother');
    await user.type('Encoded', 'a+b%252F', { replace: true });
    expect(await user.valueOf('Plain text')).toBe('a+b%2F');
    await user.click('+ is a space');
    await user.click('Decode every layer');
    expect(await user.texts('ol code')).toEqual(['a b%2F', 'a b/']);
  });

  test('Punycode and JSON go both ways', async () => {
    await user.click('Encode');
    await user.choose('Encode as', 'punycode');
    await user.paste('bücher.example', 'Plain text');
    expect(await user.valueOf('Encoded')).toBe('xn--bcher-kva.example');
    await user.paste('xn--ideen-qsa.example', 'Encoded');
    expect(await user.valueOf('Plain text')).toBe('ideeën.example');
    await user.choose('Encode as', 'json');
    await user.paste('a=1&a=2', 'Encoded');
    expect(JSON.parse(await user.valueOf('JSON'))).toEqual({ a: ['1', '2'] });
    await user.paste('{"q":"a b"}', 'JSON');
    expect(await user.valueOf('Encoded')).toBe('q=a%20b');
  });

  test('an encoded secret is drawn masked and copied whole', async () => {
    const url = `https://a.example/?token=${KEY}`;
    await user.click('Encode');
    await user.paste(url, 'Plain text');
    expect(await user.everything()).not.toContain(KEY);
    expect(await user.copied('Copy Encoded')).toBe(encodeURIComponent(url));
  });
});
