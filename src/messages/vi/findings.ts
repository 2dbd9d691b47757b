import type { Where } from '../../engine/rules/finding.ts';
import type { Catalogue } from '../catalogue.ts';
import { type OAuthErrorWords, oauthReason, type PlaceWords, spotName } from '../choices.ts';
import { ago, clip, codePoint, count, glyph, moment, names, quote, quotes } from '../format.ts';
import { values } from './values.ts';

const PLACES: PlaceWords = {
  userinfo: 'Phần đăng nhập',
  path: 'Đường dẫn',
  query: 'Truy vấn',
  fragment: 'Phần neo',
  text: 'Văn bản',
};

const spot = (where: Where): string => spotName(where, PLACES);

const SENT = 'Nó sẽ nằm trong nhật ký máy chủ và lịch sử trình duyệt, và có thể đến website khác qua header Referer.';

const TRAVELS: PlaceWords = {
  userinfo: 'Nó còn lại ở mọi nơi URL này được dán hoặc ghi vào nhật ký.',
  path: SENT,
  query: SENT,
  fragment:
    'Nó không đến máy chủ, nhưng script trên trang đọc được, và nó còn lại trong lịch sử cùng mọi liên kết bạn chia sẻ.',
  text: 'Ai có văn bản này cũng đọc được nó.',
};

const PATTERN = 'Đây chỉ là dấu hiệu, chưa phải bằng chứng tấn công.';

const OAUTH_ERRORS: OAuthErrorWords = {
  invalid_request: 'Yêu cầu bị thiếu hoặc sai một tham số.',
  unauthorized_client: 'Ứng dụng này không được dùng cách đăng nhập này.',
  access_denied: 'Người dùng hoặc máy chủ đã từ chối.',
  unsupported_response_type: 'Máy chủ không hỗ trợ kiểu phản hồi được yêu cầu.',
  invalid_scope: 'Một quyền được yêu cầu không tồn tại hoặc không được phép.',
  server_error: 'Máy chủ đăng nhập gặp lỗi nội bộ.',
  temporarily_unavailable: 'Máy chủ đăng nhập đang bận hoặc ngừng hoạt động; hãy thử lại sau.',
  interaction_required: 'Ứng dụng đã thử đăng nhập ngầm, nhưng người dùng cần thao tác trước.',
  login_required: 'Ứng dụng đã thử đăng nhập ngầm, nhưng người dùng chưa đăng nhập.',
  account_selection_required: 'Ứng dụng đã thử đăng nhập ngầm, nhưng người dùng cần chọn tài khoản.',
  consent_required: 'Ứng dụng đã thử đăng nhập ngầm, nhưng người dùng chưa đồng ý cấp quyền.',
  other: 'Máy chủ đăng nhập đã trả lỗi về cho ứng dụng.',
};

const LIMITS = {
  depth: 'lớp',
  values: 'giá trị',
  decoded: 'ký tự được giải mã',
  inflated: 'byte được giải nén',
  findingsPerCode: 'phát hiện cùng loại',
};

export const findings: Catalogue['findings'] = {
  'userinfo-deception': ({ posed, host }) => [
    `Ở đây ${clip(posed)} chỉ là tên người dùng: tên máy chủ thật là ${clip(host)}.`,
    'Trình duyệt coi mọi thứ trước dấu @ là thông tin đăng nhập, nên đặt tên gì vào đó cũng được.',
    'Bỏ tên người dùng',
  ],
  'domain-in-subdomain': ({ domain, site }) => [
    `Đây không phải ${domain}: website thật là ${site}.`,
    `Chỉ phần cuối của tên máy chủ mới cho biết ai sở hữu nó. Chủ của ${site} có thể đặt bất kỳ tên nào ở phía trước.`,
  ],
  'lookalike-host': ({ host, unicode, imitates, character, looksLike }) => [
    `${clip(unicode)} trông giống ${clip(imitates)}, nhưng là một website khác.`,
    `Chỗ bạn tưởng là ${quote(looksLike)} thực ra là ${glyph(character)}.${unicode === host ? '' : ` Tên thật của nó là ${clip(host, 100)}.`}`,
  ],
  'obfuscated-ip': ({ typed, host }) => [
    `${clip(typed)} là địa chỉ IP ${host} được ngụy trang.`,
    'Trình duyệt chấp nhận cách viết này, nhưng người đọc và bộ lọc không nhận ra địa chỉ trong đó.',
    'Viết dạng thường',
  ],
  'invisible-character': ({ character, direction, inHost }) => [
    `${inHost ? 'Tên máy chủ' : 'URL'} chứa một ký tự vô hình, ${codePoint(character)}.`,
    direction
      ? 'Nó đổi thứ tự hiển thị của chữ, nên tên này có thể trông như tên khác.'
      : 'Nó khiến hai văn bản trông giống nhau lại khác nhau đối với chương trình.',
    'Bỏ ký tự này',
  ],
  'script-scheme': ({ scheme }) =>
    scheme === 'data'
      ? [
          'URL data: này chứa cả một trang hoặc script.',
          'Nó có thể hiện biểu mẫu đăng nhập mà không có website nào phía sau để kiểm tra.',
        ]
      : [`URL ${scheme}: sẽ chạy mã.`, 'Trên trang mở nó, đoạn mã đọc và làm được mọi thứ như bạn.'],
  'scheme-typo': ({ scheme, meant }) => [
    `${quote(scheme)} có vẻ là ${quote(meant)} bị gõ nhầm.`,
    'Nếu để nguyên, trình duyệt sẽ không mở đúng trang.',
    `Dùng ${meant}`,
  ],
  'host-typo': ({ host, meant }) => [
    meant ? `${quote(host)} có vẻ là ${clip(meant)} bị gõ nhầm.` : `${quote(host)} không phải tên máy chủ hợp lệ.`,
    'Tên máy chủ chỉ gồm chữ cái, chữ số và dấu gạch nối, các phần cách nhau bằng một dấu chấm.',
    'Sửa tên máy chủ',
  ],
  'parser-disagreement': ({ browser, library }) => [
    `Trình duyệt mở ${browser}, nhưng nhiều thư viện lại đọc thành ${clip(library)}.`,
    'Chúng hiểu dấu gạch chéo ngược khác nhau, nên bước kiểm tra có thể duyệt máy chủ này mà yêu cầu lại đến máy chủ kia.',
  ],
  'private-address': ({ host, range }) => [
    `${host} ${{ loopback: 'chính là máy tính này', private: 'nằm trong mạng riêng', 'link-local': 'là địa chỉ link-local, chỉ dùng trong mạng gần nhất' }[range]}.`,
    'Nó không nằm trên Internet công cộng: nó dẫn đến đâu là tùy vào người mở.',
  ],
  'plain-http': ({ host }) => [
    `Kết nối đến ${host} không được mã hóa bảo mật.`,
    'Với http, bất kỳ ai trên mạng cũng có thể đọc và sửa URL lẫn nội dung trang.',
  ],
  'hidden-destination': ({ name, hint }) => [
    `Liên kết ${name} này che giấu đích đến.`,
    `Chỉ máy chủ của nó biết đích đến, mà urlglass không bao giờ mở liên kết.${hint ? ` Liên kết có nhắc đến ${clip(hint)}, nhưng điều đó không chứng minh được gì.` : ''}`,
  ],
  'ambiguous-destination': ({ name, targets }) => [
    `Liên kết ${name} này nêu nhiều đích đến khác nhau: ${quotes(targets, 'và')}.`,
    'Máy chủ của nó quyết định dùng đích nào, nên trình quét có thể kiểm tra đích này mà bạn lại đến đích kia.',
  ],
  'unverified-wrapper': ({ name, host }) => [
    `${clip(host)} dùng dạng liên kết của ${name}, nhưng không phải tên máy chủ đã biết của họ.`,
    'Ai cũng bắt chước được dạng này, nên máy chủ này có thể đưa bạn đến nơi khác với nơi nó nêu.',
  ],
  'copy-of-page': ({ name }) => [`Đây là bản sao do ${name} cung cấp.`, 'Nó có thể khác với trang gốc hiện tại.'],
  'double-encoding': ({ where, once, twice }) => [
    `${spot(where)} bị mã hóa hai lần: ${quote(once)}.`,
    `Máy chủ chỉ giải mã một lần, nên nhận được văn bản đó thay vì ${quote(twice)}.`,
    'Mã hóa một lần',
  ],
  'malformed-escape': ({ where, quote: typed }) => [
    `${spot(where)} có dấu % lạc chỗ: ${quote(typed)}.`,
    'Trong URL, dấu % mở đầu một mã như %20. Nếu thiếu mã, một số máy chủ sẽ từ chối yêu cầu hoặc bỏ giá trị đó.',
    'Viết thành %25',
  ],
  'not-utf8': ({ where, quote: typed, guess }) => [
    `${spot(where)} có byte không phải UTF-8: ${quote(typed)}.`,
    `Hầu hết máy chủ cần UTF-8, nên sẽ đọc sai hoặc từ chối. Theo bảng mã cũ windows-1252, nó là ${quote(guess)}.`,
    'Mã hóa theo UTF-8',
  ],
  'ambiguous-plus': ({ where, read }) => [
    `${spot(where)} có dấu + mà có lẽ đúng là dấu cộng.`,
    `Trong truy vấn, + thay cho dấu cách, nên máy chủ đọc thành ${quote(read)}.`,
    'Viết thành %2B',
  ],
  'unescaped-password': ({ host, repaired }) => [
    'Mật khẩu có một ký tự cần được mã hóa.',
    `Nếu để nguyên, ${host ? `chương trình sẽ coi ${quote(host)} là tên máy chủ` : 'một số chương trình sẽ cắt ngắn mật khẩu hoặc từ chối URL'}. Hãy viết # thành %23, / thành %2F, ? thành %3F và @ thành %40. Khi đó URL là ${clip(repaired, 200)}`,
    'Mã hóa ký tự đó',
  ],
  'leaked-query': ({ key, leaked }) => [
    `URL trong ${quote(key)} có thể đã mất ${names(leaked)}.`,
    'Nó chưa được mã hóa nên kết thúc ở dấu & đầu tiên, và máy chủ coi phần còn lại là của URL bên ngoài.',
    'Mã hóa URL bên trong',
  ],
  'second-question-mark': ({ key }) => [
    `Truy vấn có dấu ? thứ hai, tại ${quote(key)}.`,
    'Chỉ dấu ? đầu tiên mở đầu truy vấn, còn các tham số nối bằng &. Máy chủ sẽ bỏ sót tham số sau dấu ? này.',
    'Sửa dấu ?',
  ],
  'repeated-key': ({ key, count: times }) => [
    `${quote(key)} xuất hiện ${count(times, 'vi')} lần.`,
    'Mỗi máy chủ chọn một kiểu: PHP, Rails và Django lấy giá trị cuối, Flask và Go lấy giá trị đầu, còn Express lấy tất cả.',
  ],
  'sql-injection': ({ where, quote: typed }) => [
    `${spot(where)} có dấu hiệu chèn SQL: ${quote(typed)}.`,
    `Trên website bất cẩn, nó sẽ làm thay đổi truy vấn cơ sở dữ liệu. ${PATTERN}`,
  ],
  'path-traversal': ({ where, quote: typed }) => [
    `${spot(where)} có dấu hiệu vượt thư mục: ${quote(typed)}.`,
    `Trên website bất cẩn, nó sẽ truy cập được tệp nằm ngoài thư mục cho phép. ${PATTERN}`,
  ],
  'script-injection': ({ where, quote: typed }) => [
    `${spot(where)} có dấu hiệu chèn script: ${quote(typed)}.`,
    `Trên website bất cẩn, nó sẽ chạy như mã của trang. ${PATTERN}`,
  ],
  'header-injection': ({ where, quote: typed }) => [
    `${spot(where)} có dấu hiệu chèn header: ${quote(typed)}.`,
    `Trên website bất cẩn, dấu xuống dòng sẽ thêm một header vào phản hồi. ${PATTERN}`,
  ],
  'password-in-url': ({ where, travels }) => [`${spot(where)} chứa mật khẩu.`, TRAVELS[travels]],
  'secret-in-url': ({ where, kind, travels }) => [`${spot(where)} chứa ${values.secrets[kind]}.`, TRAVELS[travels]],
  'personal-data': ({ where, travels }) => [`${spot(where)} chứa địa chỉ email.`, TRAVELS[travels]],
  expired: ({ what, at, now }) => [
    `${{ token: 'Token', link: 'Liên kết đã ký', assertion: 'Xác nhận SAML' }[what]} đã hết hạn ${ago(at, now, 'vi')}.`,
    `Nó có hiệu lực đến ${moment(at)}. Máy chủ sẽ phải từ chối nó, nên bạn hãy xin cấp lại.`,
  ],
  'signed-url': ({ provider, until, from }) => [
    `Liên kết ${provider ? `${provider} ` : ''}này đã được ký${from ? `, và chưa dùng được trước ${moment(from)}` : until ? `, và dùng được đến ${moment(until)}` : ''}.`,
    'Khi còn hiệu lực, ai có liên kết cũng dùng được. Sửa liên kết sẽ làm hỏng chữ ký.',
  ],
  'unverified-signature': ({ where }) => [
    `${spot(where)} chứa token có chữ ký chưa được xác minh.`,
    'urlglass giải mã được token nhưng không biết ai tạo ra, nên nội dung có thể là giả.',
  ],
  'oauth-implicit': () => [
    'Lần đăng nhập này dùng luồng implicit của OAuth.',
    'Token truy cập nằm ngay trong URL nên có thể bị lộ. Ứng dụng nên chuyển sang luồng mã ủy quyền có PKCE.',
  ],
  'oauth-no-state': () => [
    'Yêu cầu OAuth này không có state lẫn PKCE.',
    'Thiếu cả hai, ứng dụng không phân biệt được lần đăng nhập của mình với lần do kẻ tấn công khởi tạo.',
  ],
  'oauth-error': ({ error, description }) => [
    `Đăng nhập thất bại: ${quote(error)}.`,
    `${oauthReason(error, OAUTH_ERRORS)}${description ? ` Máy chủ báo: ${quote(description, 300)}` : ''}`,
  ],
  'tracking-parameter': ({ keys, vendors }) => [
    `${names(keys)} theo dõi lượt truy cập này (${names(vendors)}).`,
    'Tham số theo dõi cho website biết khách đến từ đâu. Trang không cần chúng, và bước làm sạch sẽ bỏ chúng đi.',
  ],
  'utm-incomplete': ({ missing }) => [
    `Thẻ chiến dịch còn thiếu ${names(missing)}.`,
    'Với lượt truy cập từ liên kết này, báo cáo thống kê sẽ trống chỗ đó, thường hiện là “(not set)”.',
  ],
  'utm-misspelled': ({ key, meant }) => [
    `${quote(key)} có vẻ là ${meant} bị gõ nhầm.`,
    'Công cụ thống kê bỏ qua thẻ có tên không chính xác.',
    `Dùng ${meant}`,
  ],
  'utm-after-fragment': ({ keys }) => [
    `Thẻ chiến dịch nằm sau dấu #: ${names(keys)}.`,
    'Phần sau dấu # không bao giờ được gửi đến máy chủ, và hầu hết công cụ thống kê không tìm ở đó.',
    'Đưa lên trước dấu #',
  ],
  'limit-reached': ({ limit, most }) => [
    `Đã chạm giới hạn ${count(most, 'vi')} ${LIMITS[limit]}.`,
    limit === 'findingsPerCode'
      ? 'Phần còn lại không được liệt kê.'
      : 'Phần vượt giới hạn chưa được đọc, và bị ẩn vì có thể chứa bí mật.',
  ],
};

export const findingNames: Catalogue['findingNames'] = {
  'userinfo-deception': 'tên người dùng giả làm website',
  'domain-in-subdomain': 'tên miền khác trong tên máy chủ',
  'lookalike-host': 'tên máy chủ nhái',
  'obfuscated-ip': 'địa chỉ IP ngụy trang',
  'invisible-character': 'ký tự vô hình',
  'script-scheme': 'script trong URL',
  'scheme-typo': 'gõ nhầm giao thức',
  'host-typo': 'gõ nhầm tên máy chủ',
  'parser-disagreement': 'bộ phân tích hiểu khác nhau',
  'private-address': 'địa chỉ mạng riêng',
  'plain-http': 'không mã hóa bảo mật',
  'hidden-destination': 'đích đến bị che',
  'ambiguous-destination': 'hai đích đến',
  'unverified-wrapper': 'chuyển hướng chưa xác minh',
  'copy-of-page': 'bản sao của trang',
  'double-encoding': 'mã hóa hai lần',
  'malformed-escape': 'dấu % lạc chỗ',
  'not-utf8': 'không phải UTF-8',
  'ambiguous-plus': '+ bị hiểu là dấu cách',
  'unescaped-password': 'ký tự chưa mã hóa trong mật khẩu',
  'leaked-query': 'URL bên trong chưa mã hóa',
  'second-question-mark': 'dấu ? thứ hai',
  'repeated-key': 'tham số lặp lại',
  'sql-injection': 'dấu hiệu chèn SQL',
  'path-traversal': 'dấu hiệu vượt thư mục',
  'script-injection': 'dấu hiệu chèn script',
  'header-injection': 'dấu hiệu chèn header',
  'password-in-url': 'mật khẩu',
  'secret-in-url': 'bí mật',
  'personal-data': 'địa chỉ email',
  expired: 'đã hết hạn',
  'signed-url': 'liên kết đã ký',
  'unverified-signature': 'chữ ký chưa xác minh',
  'oauth-implicit': 'luồng implicit',
  'oauth-no-state': 'thiếu state và PKCE',
  'oauth-error': 'lỗi đăng nhập',
  'tracking-parameter': 'theo dõi',
  'utm-incomplete': 'thiếu thẻ chiến dịch',
  'utm-misspelled': 'gõ nhầm thẻ chiến dịch',
  'utm-after-fragment': 'thẻ chiến dịch sau dấu #',
  'limit-reached': 'chạm giới hạn',
};
