var __assign = (this && this.__assign) || function () {
    __assign = Object.assign || function(t) {
        for (var s, i = 1, n = arguments.length; i < n; i++) {
            s = arguments[i];
            for (var p in s) if (Object.prototype.hasOwnProperty.call(s, p))
                t[p] = s[p];
        }
        return t;
    };
    return __assign.apply(this, arguments);
};
(function () { var _a; var e = ["players", "muted", "read-notice", "tab-message", "return", "signed-out"], t = function () { var e = i(a("localStorage", "guti.players")).current; return typeof e == "string" ? e : ""; }(); function n(n, r) {
    if (r === void 0) { r = t; }
    return !r || e.some(function (e) { return e === n; }) ? "guti.".concat(n) : "guti.".concat(r, ".").concat(n);
} function r(e, r) {
    if (r === void 0) { r = t; }
    return a("localStorage", n(e, r));
} function i(e) { try {
    return __assign({}, JSON.parse(e !== null && e !== void 0 ? e : ""));
}
catch (_a) {
    return {};
} } function a(e, t) { try {
    return globalThis[e].getItem(t);
}
catch (_a) {
    return null;
} } var o = ["face", "zen-game", "local-game"], s = ["ladder", "lessons", "puzzles", "daily-puzzle"], c = /\[[^\]]|"day":[1-9]/; function l() { var e = i(r("players")).members; return Array.isArray(e) && e.filter(function (e) { return !(e != null && e.away) || e.stays; }).length > 1 || o.some(function (e) { return r(e) !== null; }) || s.some(function (e) { var _a; return c.test((_a = r(e)) !== null && _a !== void 0 ? _a : ""); }); } function u(e) { return /[?&]rules\b/.test(e); } var d = Object.keys({ bn: { name: "বাংলা", script: "bengali", locale: "bn-u-nu-beng" }, hi: { name: "हिन्दी", script: "devanagari", locale: "hi" }, en: { name: "English", script: "latin", locale: "en-GB" } }), f = 3e3, p = 15e3; function m() { var e = performance.getEntriesByType("navigation")[0], t = !0; function n(e) { setTimeout(function () { t && fetch(location.href, { method: "HEAD", cache: "no-store" }).then(function (_a) {
    var e = _a.status;
    return t && e < 500 ? location.reload() : n(f);
}, function () { return n(f); }); }, e); } return n((e == null ? void 0 : e.type) === "reload" ? p : f), function () { t = !1; }; } var h = "guti.load-failed", g = [0, 97, 115, 109, 1, 0, 0, 0, 12, 1, 0], _ = { ".js": "script", ".css": "style", ".svg": "image" }, v = { client: "/assets/index-DM8Twahv.js", languages: { bn: { front: "/assets/front-bn-DlNnqZSv.html", fonts: ["/assets/baloo-2-latin-wght-normal-B_TVFhwJ.woff2", "/assets/baloo-da-2-bengali-wght-normal-CMU5SuEh.woff2"], files: ["/assets/bn-B9RlefWk.js"], words: { tooOld: "এই ব্রাউজারে খেলাটি চলবে না। ব্রাউজারটি আপডেট করুন, অথবা ক্রোম বা ফায়ারফক্সের মতো নতুন কোনো ব্রাউজারে লিংকটি খুলুন।", loadFailed: "খেলাটি লোড করা যায়নি।", retry: "আবার চেষ্টা করুন" } }, hi: { front: "/assets/front-hi-DTEWxg8N.html", fonts: ["/assets/baloo-2-devanagari-wght-normal-B4j4n2PV.woff2", "/assets/baloo-2-latin-wght-normal-B_TVFhwJ.woff2"], files: ["/assets/hi-DQVz-j5l.js"], words: { tooOld: "इस ब्राउज़र में खेल नहीं चल सकता। इसे अपडेट करें, या यह लिंक क्रोम या फ़ायरफ़ॉक्स जैसे किसी नए ब्राउज़र में खोलें।", loadFailed: "खेल लोड नहीं हो सका।", retry: "फिर से कोशिश करें" } }, en: { front: "/assets/front-en-ZP7Aq3Ox.html", fonts: ["/assets/baloo-2-latin-wght-normal-B_TVFhwJ.woff2"], files: ["/assets/en-Bc-mTNY5.js"], words: { tooOld: "This browser cannot run the game. Please update it, or open this link in a newer one, such as Chrome or Firefox.", loadFailed: "The game could not be loaded.", retry: "Try again" } } }, pages: { invite: ["/assets/InvitePage-DHH07nFX.js", "/assets/InvitePage-42IzDfrA.css", "/assets/GamePage-K1_a5E7b.js", "/assets/QrCode-DqhO7suB.js", "/assets/link-QbKOSsJQ.js", "/assets/parts-CMkotHOj.js", "/assets/switching-D1_1QlpG.js", "/assets/Screen-BzK1QLjh.js", "/assets/Screen-R8pCFj9G.css", "/assets/board-screen-B0M5Xqfl.js", "/assets/board-screen-DtZEXIDW.css", "/assets/rolldown-runtime-P3Pd_6ND.js", "/assets/subscription-C8TA0UaY.js", "/assets/Portrait-JuhR6X5K.js", "/assets/Portrait-C3wsP6EW.css"], game: ["/assets/GamePage-K1_a5E7b.js", "/assets/Screen-BzK1QLjh.js", "/assets/Screen-R8pCFj9G.css", "/assets/board-screen-B0M5Xqfl.js", "/assets/board-screen-DtZEXIDW.css", "/assets/parts-CMkotHOj.js", "/assets/Portrait-JuhR6X5K.js", "/assets/Portrait-C3wsP6EW.css", "/assets/rolldown-runtime-P3Pd_6ND.js", "/assets/soldier-DbrNhL9I.svg", "/assets/t3rminator-CEVx2a_L.svg"], play: ["/assets/LobbyPage-BcaMkT1S.js", "/assets/ClockChoice-DgMVDCeE.js", "/assets/DeviceClock-DurBcDj2.js", "/assets/WeeklyCard-BwchkRIt.js", "/assets/lobby-DXmQOVZP.js", "/assets/lobby-yvcrjikw.css", "/assets/parts-CMkotHOj.js", "/assets/search-Bap-fxX2.js", "/assets/search-BYyVil1I.css", "/assets/Choice-Cb7EBWPS.js", "/assets/Choice-Dvs19tzZ.css", "/assets/rolldown-runtime-P3Pd_6ND.js"], home: ["/assets/HomePage-CB6-iAlK.js", "/assets/HomePage-Bp-Gmy4K.css", "/assets/AllLevels-DBSstgLM.js", "/assets/AllLevels-9x0hxrQ7.css", "/assets/ChallengeButton-VjVhx7PU.js", "/assets/WeeklyCard-BwchkRIt.js", "/assets/contacts-DiTu8scs.js", "/assets/people-Bei_lM4R.css", "/assets/lobby-DXmQOVZP.js", "/assets/lobby-yvcrjikw.css", "/assets/member-name-BaoisWbU.js", "/assets/next-game-C5-ytktS.js", "/assets/parts-CMkotHOj.js", "/assets/search-Bap-fxX2.js", "/assets/search-BYyVil1I.css", "/assets/today-dV6WgK3Y.js", "/assets/rolldown-runtime-P3Pd_6ND.js", "/assets/days-BFb-af6Y.js"] } }, y = document.documentElement, b = function (e) { var _a; return (_a = e.map(function (e) { return e == null ? void 0 : e.toLowerCase().split("-")[0]; }).filter(function (e) { return d.indexOf(e) >= 0; })[0]) !== null && _a !== void 0 ? _a : "en"; }([r("language"), function () { var _a; var e; return (_a = ((e = /[?&]lang=(\w+)/.exec(location.search)) == null ? void 0 : e[1])) !== null && _a !== void 0 ? _a : null; }()].concat((_a = navigator.languages) !== null && _a !== void 0 ? _a : navigator.language)), _b = v.languages[b], x = _b.front, S = _b.fonts, C = _b.files, w = _b.words; (function () { try {
    return new WebAssembly.Module(new Uint8Array(g)), CSS.supports("inset", "0") && "formatRange" in Intl.DateTimeFormat.prototype;
}
catch (_a) {
    return !1;
} })() ? function () { var _a, _b; var e = location.pathname === "/", t = e && l() && !u(location.search), n = t || y.lang !== b; n && y.setAttribute("data-wrong-page", ""); var r = t ? "home" : (_a = location.pathname.split("/")[1]) !== null && _a !== void 0 ? _a : ""; C.concat((_b = v.pages[r]) !== null && _b !== void 0 ? _b : []).forEach(T), e && S.forEach(T), document.addEventListener("click", E), A(function (r) { n && (r.textContent = ""), y.removeAttribute("data-wrong-page"), e && !t && !r.firstChild && D(r, b), O(); }); }() : k(w.tooOld); function T(e) { var _a; var t = document.createElement("link"); t.as = (_a = _[e.slice(e.lastIndexOf("."))]) !== null && _a !== void 0 ? _a : "font", t.rel = t.as === "script" && t.relList.supports("modulepreload") ? "modulepreload" : "preload", t.as !== "image" && (t.crossOrigin = ""), t.href = e, document.head.appendChild(t); } function E(_a) {
    var e = _a.target;
    var t;
    var n = e.closest("[data-starting] button");
    n && ((t = document.querySelector("[data-starting] [aria-busy]")) == null || t.removeAttribute("aria-busy"), n.setAttribute("aria-busy", "true"));
} function D(e, t) { fetch(x).then(function (e) { return e.ok ? e.text() : ""; }).then(function (n) { !e.firstChild && e.hasAttribute("data-starting") && (y.lang = t, e.innerHTML = n); }).catch(function () { }); } function O() { var e = document.createElement("script"); e.type = "module", e.src = v.client; function t() { k(w.loadFailed, w.retry), m(); } e.onerror = t, addEventListener(h, t), document.head.appendChild(e); } function k(e, t) { A(function (n) { y.lang = b, n.innerHTML = "<main><div class=\"notice\"><i class=\"token t3rminators\"></i></div></main>"; var r = n.querySelector(".notice"); if (r.appendChild(document.createElement("h1")).textContent = e, !t)
    return; var i = r.appendChild(document.createElement("button")); i.className = "button", i.textContent = t, i.onclick = function () { return location.reload(); }; }); } function A(e) { var t = function () { return e(document.getElementById("app")); }; document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", t) : t(); } })();
