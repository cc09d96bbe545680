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
var __spreadArray = (this && this.__spreadArray) || function (to, from, pack) {
    if (pack || arguments.length === 2) for (var i = 0, l = from.length, ar; i < l; i++) {
        if (ar || !(i in from)) {
            if (!ar) ar = Array.prototype.slice.call(from, 0, i);
            ar[i] = from[i];
        }
    }
    return to.concat(ar || Array.prototype.slice.call(from));
};
(function () { var _a, _b; var e = ["players", "muted", "read-notice", "tab-message"], t = ["scanned-card", "new-cards", "return", "signed-out"], n = function () { var e = o(s("localStorage", "guti.players")).current; return typeof e == "string" ? e : ""; }(); function r(e, t) {
    if (t === void 0) { t = n; }
    return !t || i(e) ? "guti.".concat(e) : "guti.".concat(t, ".").concat(e);
} function i(n) { return __spreadArray(__spreadArray([], e, true), t, true).some(function (e) { return e === n; }); } function a(e, t) {
    if (t === void 0) { t = n; }
    return s("localStorage", r(e, t));
} function o(e) { try {
    return __assign({}, JSON.parse(e !== null && e !== void 0 ? e : ""));
}
catch (_a) {
    return {};
} } function s(e, t) { try {
    return globalThis[e].getItem(t);
}
catch (_a) {
    return null;
} } var c = ["face", "zen-game", "local-game"], l = ["ladder", "lessons", "puzzles", "daily-puzzle"], u = /\[[^\]]|"day":[1-9]/; function d() { var e = o(a("players")).members; return Array.isArray(e) && e.filter(function (e) { return !(e != null && e.away) || e.stays; }).length > 1 || c.some(function (e) { return a(e) !== null; }) || l.some(function (e) { var _a; return u.test((_a = a(e)) !== null && _a !== void 0 ? _a : ""); }); } function f(e) { return /[?&]rules\b/.test(e); } var p = Object.keys({ bn: { name: "বাংলা", script: "bengali", locale: "bn-u-nu-beng" }, hi: { name: "हिन्दी", script: "devanagari", locale: "hi" }, en: { name: "English", script: "latin", locale: "en-GB" } }), m = 3e3, h = 15e3; function g() { var e = performance.getEntriesByType("navigation")[0], t = !0; function n(e) { setTimeout(function () { t && fetch(location.href, { method: "HEAD", cache: "no-store" }).then(function (_a) {
    var e = _a.status;
    return t && e < 500 ? location.reload() : n(m);
}, function () { return n(m); }); }, e); } return n((e == null ? void 0 : e.type) === "reload" ? h : m), function () { t = !1; }; } var _ = "guti.load-failed", v = [0, 97, 115, 109, 1, 0, 0, 0, 12, 1, 0], y = { ".js": "script", ".css": "style", ".svg": "image" }, b = { client: "/assets/index-DlFkFjgO.js", languages: { bn: { front: "/assets/front-bn-DqzSeHOM.html", fonts: ["/assets/baloo-2-latin-wght-normal-B_TVFhwJ.woff2", "/assets/baloo-da-2-bengali-wght-normal-CMU5SuEh.woff2"], files: ["/assets/bn-BfkDOaso.js"], words: { tooOld: "এই ব্রাউজারে খেলাটি চলবে না। ব্রাউজারটি আপডেট করুন, অথবা ক্রোম বা ফায়ারফক্সের মতো নতুন কোনো ব্রাউজারে লিংকটি খুলুন।", loadFailed: "খেলাটি লোড করা যায়নি।", retry: "আবার চেষ্টা করুন" } }, hi: { front: "/assets/front-hi-BNyTAaDy.html", fonts: ["/assets/baloo-2-devanagari-wght-normal-B4j4n2PV.woff2", "/assets/baloo-2-latin-wght-normal-B_TVFhwJ.woff2"], files: ["/assets/hi-D5KsmIT7.js"], words: { tooOld: "इस ब्राउज़र में खेल नहीं चल सकता। इसे अपडेट करें, या यह लिंक क्रोम या फ़ायरफ़ॉक्स जैसे किसी नए ब्राउज़र में खोलें।", loadFailed: "खेल लोड नहीं हो सका।", retry: "फिर से कोशिश करें" } }, en: { front: "/assets/front-en-BLWq8blo.html", fonts: ["/assets/baloo-2-latin-wght-normal-B_TVFhwJ.woff2"], files: ["/assets/en-CnJH-v8T.js"], words: { tooOld: "This browser cannot run the game. Please update it, or open this link in a newer one, such as Chrome or Firefox.", loadFailed: "The game could not be loaded.", retry: "Try again" } } }, pages: { invite: ["/assets/InvitePage-vWU_UXzW.js", "/assets/InvitePage-MVVFpMzd.css", "/assets/GamePage-BiFD2RIi.js", "/assets/QrCode-yQOGtS2n.js", "/assets/parts-BlPPJXAl.js", "/assets/parts-R1qRy8kg.css", "/assets/reachable-CtfobLIa.js", "/assets/switching-D6Tlk50V.js", "/assets/Screen-cRLKz-KU.js", "/assets/Screen-DYObpoXo.css", "/assets/option-BpZRKmSB.css", "/assets/board-screen-Dq0EWUYu.js", "/assets/board-screen-vyfLfheE.css", "/assets/tournament-BDqi1eDH.js", "/assets/tournament-board-DINRelr0.js", "/assets/rolldown-runtime-DRW34idl.js", "/assets/subscription-buW6_kd6.js", "/assets/share-CWuNaSqU.js"], game: ["/assets/GamePage-BiFD2RIi.js", "/assets/Screen-cRLKz-KU.js", "/assets/Screen-DYObpoXo.css", "/assets/option-BpZRKmSB.css", "/assets/board-screen-Dq0EWUYu.js", "/assets/board-screen-vyfLfheE.css", "/assets/parts-BlPPJXAl.js", "/assets/parts-R1qRy8kg.css", "/assets/tournament-BDqi1eDH.js", "/assets/tournament-board-DINRelr0.js", "/assets/share-CWuNaSqU.js", "/assets/rolldown-runtime-DRW34idl.js", "/assets/soldier-DbrNhL9I.svg", "/assets/t3rminator-CEVx2a_L.svg"], play: ["/assets/LobbyPage-CLzfmJzq.js", "/assets/HomePage-D87F4Ps4.js", "/assets/HomePage-yhg4Hm3v.css", "/assets/ContactList--LRsQJrq.js", "/assets/people-RGT5iffY.css", "/assets/WeeklyCard-DVdu3McJ.js", "/assets/WeeklyCard-C1AAPMtz.css", "/assets/contacts-DYVLTzy5.js", "/assets/earlier-games-pteuGULl.js", "/assets/earlier-games-BP0tMdlT.css", "/assets/member-name-ByVVhk9c.js", "/assets/parts-BlPPJXAl.js", "/assets/parts-R1qRy8kg.css", "/assets/search-DEUBeVnG.js", "/assets/search-BYyVil1I.css", "/assets/today-KaSTq9XE.js", "/assets/game-on-device-9hnxPraH.js", "/assets/game-on-device-qEPGwKq7.css", "/assets/rolldown-runtime-DRW34idl.js", "/assets/progress-4cxx3TnM.js"], home: ["/assets/HomePage-D87F4Ps4.js", "/assets/HomePage-yhg4Hm3v.css", "/assets/ContactList--LRsQJrq.js", "/assets/people-RGT5iffY.css", "/assets/WeeklyCard-DVdu3McJ.js", "/assets/WeeklyCard-C1AAPMtz.css", "/assets/contacts-DYVLTzy5.js", "/assets/earlier-games-pteuGULl.js", "/assets/earlier-games-BP0tMdlT.css", "/assets/member-name-ByVVhk9c.js", "/assets/parts-BlPPJXAl.js", "/assets/parts-R1qRy8kg.css", "/assets/search-DEUBeVnG.js", "/assets/search-BYyVil1I.css", "/assets/today-KaSTq9XE.js", "/assets/game-on-device-9hnxPraH.js", "/assets/game-on-device-qEPGwKq7.css", "/assets/rolldown-runtime-DRW34idl.js", "/assets/progress-4cxx3TnM.js"] } }, x = document.documentElement, S = function (e) { var _a; return (_a = e.map(function (e) { return e == null ? void 0 : e.toLowerCase().split("-")[0]; }).filter(function (e) { return p.indexOf(e) >= 0; })[0]) !== null && _a !== void 0 ? _a : "en"; }([a("language"), function () { var _a; var e; return (_a = ((e = /[?&]lang=(\w+)/.exec(location.search)) == null ? void 0 : e[1])) !== null && _a !== void 0 ? _a : null; }()].concat((_a = navigator.languages) !== null && _a !== void 0 ? _a : navigator.language)), _c = b.languages[S], C = _c.front, w = _c.fonts, T = _c.files, E = _c.words; x.dataset.theme = (_b = a("theme")) !== null && _b !== void 0 ? _b : "t3", function () { try {
    return new WebAssembly.Module(new Uint8Array(v)), CSS.supports("inset", "0") && "formatRange" in Intl.DateTimeFormat.prototype;
}
catch (_a) {
    return !1;
} }() ? function () { var _a, _b; var e = location.pathname === "/", t = e && d() && !f(location.search), n = t || x.lang !== S; n && x.setAttribute("data-wrong-page", ""); var r = t ? "home" : (_a = location.pathname.split("/")[1]) !== null && _a !== void 0 ? _a : ""; T.concat((_b = b.pages[r]) !== null && _b !== void 0 ? _b : []).forEach(D), e && w.forEach(D), document.addEventListener("click", O), M(function (r) { n && (r.textContent = ""), x.removeAttribute("data-wrong-page"), e && !t && !r.firstChild && k(r, S), A(); }); }() : j(E.tooOld); function D(e) { var _a; var t = document.createElement("link"); t.as = (_a = y[e.slice(e.lastIndexOf("."))]) !== null && _a !== void 0 ? _a : "font", t.rel = t.as === "script" && t.relList.supports("modulepreload") ? "modulepreload" : "preload", t.as !== "image" && (t.crossOrigin = ""), t.href = e, document.head.appendChild(t); } function O(_a) {
    var e = _a.target;
    var t;
    var n = e.closest("[data-starting] button");
    n && ((t = document.querySelector("[data-starting] [aria-busy]")) == null || t.removeAttribute("aria-busy"), n.setAttribute("aria-busy", "true"));
} function k(e, t) { fetch(C).then(function (e) { return e.ok ? e.text() : ""; }).then(function (n) { !e.firstChild && e.hasAttribute("data-starting") && (x.lang = t, e.innerHTML = n); }).catch(function () { }); } function A() { var e = document.createElement("script"); e.type = "module", e.src = b.client; function t() { j(E.loadFailed, E.retry), g(); } e.onerror = t, addEventListener(_, t), document.head.appendChild(e); } function j(e, t) { M(function (n) { x.lang = S, n.innerHTML = "<main><div class=\"notice\"><i class=\"token t3rminators\"></i></div></main>"; var r = n.querySelector(".notice"); if (r.appendChild(document.createElement("h1")).textContent = e, !t)
    return; var i = r.appendChild(document.createElement("button")); i.className = "button", i.textContent = t, i.onclick = function () { return location.reload(); }; }); } function M(e) { var t = function () { return e(document.getElementById("app")); }; document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", t) : t(); } })();
