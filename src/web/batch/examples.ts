const tagged = (page: string, source: string, rest: string): string =>
  `https://shop.example/${page}?utm_source=${source}&${rest}`;

export const CAMPAIGN_LIST = [
  tagged('lamps', 'newsletter', 'utm_medium=email&utm_campaign=spring'),
  tagged('chairs', 'newsletter', 'utm_medium=email&utm_campaign=spring'),
  tagged('desks', 'Newsletter', 'utm_medium=email&utm_campaign=spring'),
  tagged('lamps', 'facebook', 'utm_medium=social&utm_campain=spring'),
  tagged('rugs', 'facebook', 'utm_campaign=spring'),
  tagged('lamps', 'newsletter', 'utm_medium=email&utm_campaign=spring'),
  'https://blog.example/spring#tips?utm_source=partner&utm_medium=referral&utm_campaign=spring',
  'https://shop.example/sale',
].join('\n');

export const REDIRECT_CHAIN = `$ curl -sIL 'https://go.example/spring?utm_source=newsletter&utm_medium=email&q=desk%20lamp'
HTTP/2 301
location: http://shop.example/search?utm_source=newsletter&utm_medium=email&q=desk%2520lamp

HTTP/1.1 302 Found
Location: /en/search?q=desk%2520lamp

HTTP/1.1 200 OK`;
