import{t as e}from"./lazy-bBP3oy7V.js";import{B as t,C as n,D as r,E as i,G as a,H as o,I as s,J as c,K as l,L as u,O as d,P as f,R as p,S as m,T as h,U as g,V as _,W as v,_ as y,a as b,b as x,c as ee,d as S,f as C,g as te,h as w,k as T,l as E,m as D,o as O,q as k,s as ne,v as re,w as ie,y as ae,z as oe}from"./embed-B6Vk1H9J.js";var A=e({bn:()=>k(()=>import(`./puzzle.bn-7-TM7xdp.js`),[]),hi:()=>k(()=>import(`./puzzle.hi-DxH-4r5L.js`),[]),en:()=>k(()=>import(`./puzzle.en-BnHWSub7.js`),[])});function j(e,t,n,i){let a=M(e,t).filter(e=>e.at(-1)===i),[o]=a.filter(e=>N(e.slice(t.length),[...n,i])).sort((e,t)=>t.length-e.length);if(o||i===t.at(-1))return o;let s=a.filter(t=>r(e,t).move);return s.length===1?s[0]:void 0}function M(e,t){return r(e,t).next.map(e=>[...t,e]).flatMap(t=>[t,...M(e,t)])}function N(e,t){let n=0;for(let r of t)r===e[n]&&n++;return n===e.length}var P=t((e,t)=>{let n={position:null,path:[]},i=v(n),a=v(null),s=v(0),c=o(()=>i.value.position===e.value?i.value.path:[]),l=o(()=>e.value===null?null:r(e.value,c.value)),u=o(()=>c.value.length>1);function d(o){if(a.value=null,s.value=0,e.value===null||o.length===0){i.value=n;return}let{move:c}=r(e.value,o);i.value=c?n:{position:e.value,path:o},c&&t(c)}function f(e){u.value||(i.value=n),a.value=e,s.value++}let p=o(()=>{let t=e.value;if(t===null)return{capture:!1,from:{}};let{next:n,mustCapture:i}=r(t);return{capture:i,from:Object.fromEntries(n.map(e=>[e,r(t,[e]).next]))}}),m=o(()=>{let{capture:e,from:t}=p.value;return!e||c.value.length>0?[]:Object.entries(t).flatMap(([e,t])=>t.map(t=>[e,t]))});function h(t){var n;if(e.value===null)return;let{next:i,mustCapture:a,pieces:o,turn:s}=r(e.value),[p,h]=m.value.filter(([,e])=>e===t);(n=l.value)!=null&&n.next.includes(t)?d([...c.value,t]):u.value?f(`must-continue`):t===c.value[0]?d([]):i.includes(t)?d([t]):p&&!h?d(p):a?f(`must-capture`):o[t]?f(o[t]===s?`no-way`:`not-yours`):d([])}let _=o(()=>c.value.at(-1));function b(e){var t;let n=!!((t=l.value)!=null&&t.pieces[e])&&e!==_.value;return n&&h(e),n}return g(()=>{e.value,i.value=n,a.value=null,s.value=0}),{path:c,selected:_,inChain:u,frame:o(()=>u.value&&e.value!==null?y(e.value,c.value):null),hint:a,nudges:s,mustCapture:o(()=>{var e;return((e=l.value)==null?void 0:e.mustCapture)??!1}),lit:o(()=>{var e;return _.value?((e=l.value)==null?void 0:e.next)??[]:[...new Set(m.value.flat())]}),ways:o(()=>{var e;return u.value&&_.value?{capture:!0,from:{[_.value]:(e=l.value)==null?void 0:e.next}}:p.value}),tap:h,press:b,lift:b,follow:function(t){let n=e.value;if(n===null)return!1;let i=t[0]===_.value?t.slice(1):t,a=e=>e.every((t,i)=>r(n,e.slice(0,i)).next.includes(t)),o=[[...c.value,...i],t].find(a);return o&&d(o),o!==void 0},drop:function(t,n,r=[]){var i;let a=t===_.value,o=a&&e.value!==null&&j(e.value,c.value,r,n);o?d(o):!((i=l.value)!=null&&i.pieces[n])&&(a||t===n)&&h(n)},backOut:()=>d([])}});function F({start:e,prelude:t}){return r(i({start:e,moves:t})).turn}function I(e,t){return(L(e,t)??e.line).slice(t.length-e.prelude.length)}function L(e,t){let{start:n,prelude:r,line:a,alternatives:o=[]}=e,s=i({start:n,moves:t});return[a,...o].find(e=>T([...r,...e],n).positions[t.length]===s)}var R=650,z=1100,B=[`none`,`piece`,`move`],V=t(e=>{let t=v([]),n=v(e.prelude),r=v(null),i=v(null),a=v(0),s=v(!1),c=o(()=>re(t.value,e.start)),l=new ee(c),u=o(()=>ae(c.value,t.value.length)),d=o(()=>l.settled.value&&!n.value.length&&!r.value),f=o(()=>d.value?I(e,t.value)[0]:void 0),p=o(()=>f.value!==void 0);function m(o){var s,c;let d=t.value;if(t.value=[...d,o],l.skip(),function(e,t,n){var r;let i=[...t,n];return!!(L(e,i)??((r=e.accepts)==null?void 0:r.call(e,T(i,e.start))))}(e,d,o)){n.value=I(e,t.value).slice(0,1),i.value=null,a.value=0;return}let f=T(t.value,e.start).outcome!==null;n.value=f?[]:((s=e.punish)==null?void 0:s.call(e,u.value))??[],n.value.length>0?i.value=`costly`:i.value=(c=e.looksRight)!=null&&c.call(e,u.value)?`recaptured`:`wrong`,r.value=d}function h(){t.value=[...t.value,...n.value.slice(0,1)],n.value=n.value.slice(1)}function y(){t.value=r.value??t.value,r.value=null,l.skip()}g(()=>{if(!l.settled.value||d.value)return;let e=n.value.length?setTimeout(()=>_(h),R):setTimeout(()=>_(y),z);return()=>clearTimeout(e)});let b=new P(o(()=>p.value?u.value:null),e=>_(()=>m(e)));return{solver:o(()=>F(e)),history:c,entry:b,position:u,answer:f,open:p,miss:i,takingBack:o(()=>r.value!==null),underWay:o(()=>t.value.length>e.prelude.length),help:o(()=>B[a.value]??`move`),gaveUp:s,end:o(()=>!d.value||p.value?null:s.value?`shown`:`solved`),frame:o(()=>b.frame.value??l.frame.value),hint(){p.value&&(b.backOut(),i.value=null,a.value++)},showSolution(){p.value&&(s.value=!0,i.value=null,n.value=I(e,t.value))}}}),H=6,U=m/2-.85;function W({trail:e,taken:t}){let[n,r]=e.slice(-2);return t.length>0&&n&&r?ie(n,r):void 0}function G({trail:e,taken:t,bottom:r,final:i}){let a=W({trail:e,taken:t});if(!a)return null;let o=n(a,r),s=t.length,c=Math.min(s,H),l=i?3:Math.ceil((c+1)/3),u=Math.max(-U,Math.min(o.x,U));return x(`div`,{class:`layer burst ${i?`final`:``}`,style:{"--strength":i?8:c},"aria-hidden":`true`,children:[x(`div`,{class:`spot`,style:h(o),children:[x(`b`,{class:`flash`}),(s>2||i)&&x(`b`,{class:`wave`}),Array.from({length:l},(e,t)=>x(`i`,{},t))]}),s>1&&x(`div`,{class:`spot`,style:h({x:u,y:Math.max(o.y-.7,-3.4)}),children:x(`strong`,{"data-chain":c,children:f().game.times({count:s})})})]},e.join())}function K(e,t){let{task:n,game:r}=f(),[i,a,o]=[e.entry.hint.value,e.miss.value,e.answer.value];if(e.end.value===`solved`)return{text:t.solved??n.solved,tone:`done`};if(e.gaveUp.value)return{text:n.solutionShown,tone:`calm`};if(i)return{text:(i===`must-capture`?t.refused:void 0)??r.hints[i],tone:`warning`};if(e.entry.inChain.value)return{text:r.jumpAgain,tone:`go`};if(a)return{text:t[a]??n[a],tone:`warning`};if(!o)return{text:e.underWay.value?n.right:n.watch,tone:`calm`};switch(e.help.value){case`piece`:return{text:n.movePiece({point:d(o)[0]}),tone:`go`};case`move`:return{text:n.playMove({move:o}),tone:`go`};case`none`:return{text:e.underWay.value?n.goOn:r.yourTurn,tone:`go`}}}function q({history:e,miss:t,takingBack:n}){if(t.value&&!n.value)return f().task.takenBack;let[r,i]=[e.value.positions.at(-2),e.value.moves.at(-1)];return r!==void 0&&i?w(r,i):``}function se({attempt:e,advice:t={}}){let{text:n,tone:r}=K(e,t);return x(`p`,{class:`task-status ${r}`,role:`status`,children:[r===`done`&&x(b,{name:`check`}),n]})}function ce({attempt:e,marked:t=[],labelled:n}){let{entry:r,answer:i,help:a,open:o,underWay:s}=e,l=e.solver.value,{pieces:u,trail:p,taken:m}=e.frame.value,h=i.value&&a.value!==`none`?d(i.value):[],g=o.value&&!s.value?t:[],_={trail:p,taken:m,selected:r.selected.value,lit:r.lit.value,nudges:r.nudges.value,hinted:h.length>0&&!r.inChain.value?h.slice(0,1):g,arrows:a.value===`move`?ne(h):[]};return x(c,{children:[x(`p`,{class:`unseen`,children:te(e.position.value)}),x(O,{label:f().board.label,pieces:u,bottom:l,marks:_,labelled:n,controls:r,children:x(G,{trail:p,taken:m,bottom:l})})]})}function le({attempt:e,revealable:t}){let{entry:n}=e,r=!e.open.value;return x(c,{children:[x(`button`,{type:`button`,class:`button`,"aria-disabled":r,onClick:n.inChain.value?n.backOut:e.hint,children:[x(b,{name:n.inChain.value?`undo`:`bulb`}),n.inChain.value?f().game.backOut:f().task.hint]}),t&&x(`button`,{type:`button`,class:`button`,"aria-disabled":r,onClick:e.showSolution,children:[x(b,{name:`eye`}),f().task.solution]})]})}function ue({attempt:e}){let t=e.history.value;return x(D,{text:a(()=>q(e),[t]),occasion:t})}u(`daily-puzzle`,function({runs:e,day:t,streak:n,seen:r}){let i=p(t),a=i===0?[]:[[i-Math.max(p(n),1)+1,i]],o=[r].flat().map(p);return et([...s(e),...a].filter(de),o.filter(Boolean))});function de(e){return Array.isArray(e)&&e.length===2&&e.every(Number.isSafeInteger)&&e[0]<=e[1]}function et(e,t){let n=[];for(let[t,r]of e.sort(([e],[t])=>e-t)){let e=n.at(-1);e&&t<=e[1]+1?e[1]=Math.max(e[1],r):n.push([t,r])}return{runs:n.slice(-200),seen:[...new Set(t)].sort((e,t)=>e-t).slice(-10)}}var tt=`daily`,nt=864e5;u(`lessons`,J);var rt=u(`puzzles`,J);u(`feats`,J),u(`studied`,J);function J({done:e}){return{done:s(e).filter(e=>typeof e==`string`)}}var it=[`warmUp`,`easy`,`medium`,`hard`,`expert`];function Y(e){return e.split(`
`).filter(e=>e&&!e.startsWith(`#`)).map(e=>e.split(`	`))}var X=Y(`# Made by \`lab puzzles --alternatives\`.
# id, and a line that meets the puzzle's goal as its solution does
bb0926	c4xc6
228f53	a6xa4xc4
6a081d	b7-b6 c6xa6 a7xa5xa3xc3xe1
05e7a6	b7-b6 b4xd6 c7xe5xe3
05e7a6	a7-b6 b4xd6 c7xe5xe3
05e7a6	c6-b6 b4xd6 c7xe5xe3
773b7e	e4-e5 d5-d6 c6xe6
ddc5a9	b4-c4 d4xb4 b3xb5xb7xd7
61a87e	d6-d5 e5xc5 b6xd4xb2
873284	d7-d6 c5-b6 a6xc6
69a0de	e3-e4 d6xb4 c3xa5xa3
a63a35	b4-b3 d6xb4 b3xb5xb7
d331cd	e6-e5 e4xe6 e7xe5xc5 c4xc6 a7-b6 c6-c7 b8xd6
d331cd	e6-e5 e4xe6 e7xe5xc5 c4xc6 a5-b6 c6-c7 b8xd6
d331cd	e6-e5 e4xe6 e7xe5xc5 c4xc6 b7-b6 c6-c7 b8xd6
`),at=Y(`# Made by \`lab puzzles --each-level 125 --nodes 500000\`, from 8641 games.
# id, level, difficulty, position, the opponent's move and then the solution
7c31e8	1	11	3/3/T2S1/T1TS1/5/2SS1/5/3/3 s 0	d6xb6 a7xc5xc3xe5
a02492	1	11	3/3/5/2T2/1TTTS/T1S2/5/1S1/1S1 t 0	c5xc3 e5xc5xa5xa3
9b7093	1	11	2T/1T1/2S2/1SS2/T4/1S3/5/3/3 s 0	c7xc9 a5xc7xc5xa3
2f4ca1	1	11	1T1/1TT/S3T/5/1STS1/5/2S1S/S2/3 s 0	c3-c4 c5xc3xa1
fd02e0	1	12	3/3/2T1T/3TT/1T1S1/T3S/3SS/S2/3 t 0	d6xd4 e3xc5xa5xa3
f18599	1	12	T1T/3/T3T/1T1TT/2S2/2SS1/S1S1S/2S/3 t 0	d6xb4 c3xa5xc7
a11545	1	12	T1T/3/T3T/T1TT1/3S1/1SS2/S1S1S/S2/3 t 0	d6xd4 e3xc5xc7
3df283	1	12	3/3/2T2/1T1T1/2T2/SS1SS/5/3/3 s 0	b4-b5 c5xa5xa3
16d0a9	1	13	1T1/T2/T2TT/1T3/S3T/3S1/3SS/S2/S1S t 0	e5xc3 a5xc7xa9xe9
62d059	1	13	3/1T1/5/1S3/5/3T1/2S2/T2/3 t 0	c8-c7 b6xd8 d4-e5 c3xa1
71fafa	1	13	1TT/1T1/3TT/4T/S2T1/2SS1/5/SSS/S1S s 0	d4xd6 e7xc5xc3xc1
bfd19b	1	13	3/3/TT1TT/1TTS1/5/S3T/SS2S/3/S1S s 0	e3xe5 c6xe6xe4
83ecb4	1	13	TTT/1TT/5/3T1/TT3/1S3/SS3/S1S/SSS t 0	a5xc3 d2xb4xb6
bb0926	1	13	1TT/2T/T2TT/T1T2/3S1/2SS1/S2SS/S1S/3 t 0	c6-c5 d5xb5
efb1f0	1	13	3/T2/2S2/3T1/5/5/2S1T/3/3 t 0	e3-d3 c3xe3 d6-c5 c7xa9
df022e	1	13	2T/T1T/1T3/5/1TST1/5/S1S1T/2S/SS1 t 0	b7-b6 c5xa5xc7xa9
06a73b	1	13	3/3/4T/5/4S/1T3/2S2/2T/3 t 0	e7-e6 e5xe7 b4-c5 c3xe1
399127	1	13	3/S2/TTT1T/T1T2/5/S1S2/1S1SS/3/S2 s 0	b8xd6xb6 a7xc5xc3xa3xa5
f6840f	1	14	T2/3/TT3/T4/TT3/1SSSS/2S2/1SS/3 s 0	b4xb6 a7xc5xe3xe5
191028	1	14	T2/3/TT2T/2TT1/S1T2/1S1S1/SS2S/3/S2 s 0	d4xb6 c6xa6xa4xc4
2acadd	1	14	3/2S/TTTTT/2TT1/5/SS2S/2S1S/3/S1S s 0	d8xb6 a7xc5xa3xa5
9b468e	1	14	3/S1T/2TTT/4T/1SS2/1S3/2S2/2S/3 s 0	b8xd6 e6xc6xc4xa4
056b8f	1	14	2T/TTT/5/1TT2/1S2T/S4/S4/3/SSS t 0	b6xb4 a3xc5xc7xa9
d5b4ab	1	14	3/3/T1TT1/1TT2/SS3/4T/SS1T1/1S1/1S1 t 0	b6xb4 a5xc3xe3xe5
e8a37a	1	15	TTT/T2/TTTTT/T4/2T2/SS2S/S1SS1/S1S/SSS s 0	b4xd6 c7xe5xe3
a29da5	1	15	TTT/2T/TT1TT/2TT1/T3S/1S3/SS1SS/S1S/SSS t 0	a5xc3 e5xc7xc5
029654	1	15	3/3/TT1TT/1TTT1/1ST2/S2S1/SS1SS/3/2S t 0	b6xb4 b3xb5xd5
b24170	1	15	TTT/1TT/T1T1S/T4/1T3/1SS2/S2S1/SS1/SSS s 0	b4xb6 a7xc5xc3xe3
6a0c83	1	15	3/T2/TTTTT/3T1/2T2/SS1SS/SS2S/3/2S t 0	d6-e5 d4xb6xd8
77072d	1	15	3/T1T/T1TTT/1T3/2T2/SS1S1/S3S/S2/1SS s 0	b4xd6 c7xe5xc3xa1
6c8f50	1	15	TTT/TTT/5/4T/2TTT/3SS/S2SS/S2/SSS t 0	e5xc3 b2xd4xd6xb4
18878a	1	15	3/T1T/T1T1T/T3T/3T1/2SSS/SS1SS/2S/1S1 s 0	d4xd6 e7xc5xc3xe1xa1
42c469	1	15	TTT/T1T/2T2/5/2S2/5/S2SS/ST1/2S t 0	c7-d6 c5xe7 b8-c7 b2xd2
7cadbc	1	15	TT1/T1T/1T2T/1T1T1/T2S1/5/2SSS/S2/SSS t 0	d6xd4 e3xc5xa7xc7xe9
28b83c	1	16	TTT/TT1/TT1T1/T1TT1/T2S1/S4/SSSSS/S2/SSS t 0	d6xd4 e3xc5xc7xe7
0179e1	1	16	TTS/T1T/4T/2S2/T1S2/T1S2/2S1S/S2/1S1 s 0	e9xc7 b8xd6xb6xd4xb4xd2
c53438	1	16	3/3/5/2T2/T1S1S/2S2/T4/3/3 t 0	a5-b4 c5xc7 b4xd4 e5xc3
7d310c	1	16	3/2T/T1T1T/2TT1/2T1S/1S1SS/4S/3/S1S s 0	d4xb6 a7xc5xa3
e80394	1	16	3/1T1/4T/1T3/5/3S1/5/T1S/S2 t 0	b6-c5 d4xb6 b2-c2 d2xb2
15d761	1	16	2T/T1S/4T/5/S4/5/T3S/2S/S2 s 0	a5-b4 a3xc5 d8-c8 b8xd8
1c2a8a	1	17	TTT/TTT/STT2/4T/2TTT/3SS/S2SS/1SS/SSS t 0	e5xc3 d2xb4xd6xd4
a5fd3d	1	17	TTT/TTT/TTTT1/T4/TT1S1/SSS2/SSS2/SSS/SSS s 0	b4xb6 a7xc5xe5
304483	1	17	TTT/TTT/TTT2/1TTT1/1S2T/S4/SSSSS/SSS/SSS t 0	b6xb4 a3xc5xe7
628808	1	17	T1T/T2/5/2T2/5/1S3/4S/ST1/2S t 0	c6-c5 b4xd6 e9-d8 b2xd2
9a0581	1	17	2T/3/TT3/2T2/SS1ST/1S3/S4/3/3 t 0	e5xc5 b4xd6xb6 a7xc5 b5xd5
4c74d0	1	17	TTT/3/T1T2/5/T4/2S2/S3S/T1S/S1S t 0	a5-a4 a3xa5 b2-c2 d2xb2
27ebc7	1	17	T2/3/TT2T/3T1/S1T2/3S1/S1SSS/3/3 s 0	d4xb6 b7xb5 a5xc5 d6xb4xd2
5b3c77	1	17	3/3/T1T1T/2TT1/T2S1/1S1S1/S3S/3/S2 s 0	d5xd7xb7 a5xc3xe5 e3-d3 a7xc7
618e26	1	17	3/T1S/T4/5/5/1S3/S4/3/3 s 0	a3-a4 b8-c7 d8xb6 a7xc5xa3xa5
41b381	1	17	TTT/TT1/1T1T1/1T1TT/2S1T/S4/SS1SS/1SS/1SS t 0	d6xb4 a3xc5xa7xc7xe7
6f5828	1	17	3/S1T/4T/5/5/3TS/3S1/3/3 s 0	e4xc4 d8-c7 b8xd6 e7xc5xc3xe3
1bc020	1	17	3/2T/2TTT/2T1S/4S/5/3SS/T2/S2 t 0	c6-d6 e6xc6xc8 d8xb8 a1xc3
f63e79	1	18	3/3/T4/T4/T2S1/S4/S4/3/3 t 0	a5-b6 a4-a5 a6xa4 a3xa5xc7
6b9352	1	18	T2/3/T2TT/T2T1/2S2/T4/S1SSS/2S/2S t 0	d6xb4 a3xa5 a6xa4 c3xa5xa3
cc69af	1	18	2T/2T/4T/5/2TSS/5/S1S2/3/3 s 0	d5xb5 e7-d6 e5xc7 d8xb6xb4xd2
51a90f	1	18	3/3/5/1T2T/TT3/5/3SS/S2/1S1 s 0	d3-d4 b6-c5 d4xb6xb4 a5xc3xa1xe1
2553ee	1	18	1TT/TTT/T1T2/1T1T1/T1TS1/1S2S/SS2S/S2/SSS t 0	a5xc3 d5xb5xb7xd7xd5
3c153f	1	18	TTT/TTT/3TT/2T1T/2T1T/S2SS/S3S/SSS/SSS t 0	e5xc3 d2xb4xd6xb6
a07eea	1	18	3/3/5/3S1/T4/3T1/5/S2/3 s 0	b2-c2 d4-c5 d6xb4 a5xc3xc1
e339bb	1	18	3/3/4T/1T3/5/T1S2/2S2/1S1/3 t 0	e7-e6 c4-b4 a4xc4 c3xc5xa7
f1f0fe	1	18	3/2T/T4/1T3/2S2/1S3/S4/3/3 s 0	c5-d5 b6-b5 b4xb6 a7xc5xe5
2ae0ce	1	18	3/3/T1T1T/T2TT/2S1S/T1S1S/S3S/3/2S s 0	a3xa5 d6xb4xd4 e5xc3 a6xa4
311ad0	1	18	3/3/5/3T1/2T2/4S/3S1/3/T2 t 0	a1-b2 d3-c3 b2xd4 e4xc4xc6xe6
3aa0bf	1	19	3/1T1/T4/T4/T1S1S/5/S1S2/3/3 s 0	c5-b4 a5-a4 a3xa5 a6xa4xc4xc2
b72498	1	19	1T1/3/2S2/3T1/4T/1S3/S4/3/3 s 0	c7-b6 d6-c5 b6xd4 e5xc3xa5
c0aa21	1	19	3/3/5/3T1/S4/1T1S1/5/3/3 t 0	b4-b3 d4-c5 d6xb4 a5xc3xa3
dfefdd	1	19	1T1/1T1/TT3/5/S1SSS/5/5/3/3 s 0	e5-e6 b7-b6 a5xc7 c8xc6xc4
5faa8a	1	19	3/3/5/3T1/5/TT3/2S1S/2S/3 t 0	a4-a5 c3-c4 b4xd4 e3xc5xe7
4e5b6a	1	19	TTT/TTT/2TTT/1T2T/T1T1S/1S2S/S2SS/SSS/SSS t 0	a5xc3 c2xc4xc6xa6
0aba75	1	19	TT1/1T1/T4/2T2/TSS2/3S1/3S1/2S/S1S s 0	c5xc7 a5xc5xe3xc3 d2xb4 c8xc6
4cd4ed	1	19	3/1T1/5/T4/1T2T/5/2S2/2S/2S t 0	c8-c7 c3-d4 e5xc3 d2xb4xb6xd8
c4b48a	1	19	2T/3/TTSTT/4S/5/1T2S/4S/3/1SS t 0	e7xe5 c7xe7 b4-c5 e4xe6
f922a4	1	19	T1T/T2/4T/2T1T/S1S2/SS1S1/S3T/3/S2 s 0	c5xc7 e3xc5 b4xd6 e6xc6xc8
86fc15	1	19	3/1T1/2T2/2T2/5/1S3/S3T/1S1/3 t 0	c7-b6 b4-b5 b6xb4 a3xc5xc7xc9
597096	1	19	3/3/2T2/3T1/T1T1S/2S1S/4S/3/3 t 0	c5xc3 e5-d4 c3xe5 e4xe6xc6xc8
989946	1	19	3/3/2T2/1T3/2T2/2T2/3SS/3/S2 t 0	c7-d6 d3-d4 c4xe4 e3xe5xc7xa5
6ba775	1	19	3/3/5/5/1T2T/S1T2/3SS/3/3 t 0	e5-e6 d3-d4 c4xe4 e3xe5xe7
228f53	1	19	3/3/TT2T/T1TT1/S1T2/1S1S1/S3S/3/S1S s 0	d4xb6 b7xb5xb3 a3xc3 a6xa4
38d3d4	1	20	2T/S2/4T/3T1/5/5/S2SS/3/3 s 0	e3-d4 d6-c7 b8xd6 e7xc5xe3xc3
06d662	1	20	2T/1ST/T3T/T2TT/5/4S/1SSSS/2S/3 t 0	d8xb8 e4-e5 e6xe4 e3xe5xc7xa9
043e06	1	20	3/3/4T/2S2/1T1SS/5/T4/3/3 t 0	e7-d7 d5-d6 d7xd5 e5xc5xa5
c5032d	1	20	3/T1T/T1T1T/1T1T1/3TS/S1S2/SS2S/3/S1S s 0	e5xc5 d6xb4xd4 e3xc5 b6xd4
673528	1	20	3/3/5/T2TT/5/5/SS2S/2T/3 t 0	a6-a5 b3-c3 d2xb4 a3xc5xe7xe5
ac535f	1	20	2T/3/T1T1T/5/SS2T/SS3/S4/3/3 t 0	e5-e6 b5-b6 a7xc5 b4xd6xb8
687009	1	20	3/3/2T2/T1T2/4T/1S3/4S/3/S1S s 0	e1-d2 e5-d4 e3xc5 c6xc4xa4
662ada	1	20	2T/3/TTS2/4S/4S/TT2S/4S/3/3 t 0	b7xd7 e6-d6 d7xd5 e5xc5xa3xa5
71bdc3	1	20	2T/TTT/2T1T/1T1TT/2S1S/4S/SS1SS/S2/3 t 0	d6xb4 b3xb5xb7xd7 e7xc7 e5xe7
083413	1	20	S1T/3/4T/2T2/1S3/S4/4S/3/3 s 0	a9-b8 c6-c7 b8xd6 e7xc5xa5xa3
54ac46	1	20	TTT/T1T/T2ST/T4/TT3/S1SS1/SSS2/S1S/SS1 s 0	d4-c5 b5xd5 c3-d3 e7xc7
bbd298	1	20	2T/T2/3TT/S4/3S1/S4/4S/3/3 s 0	a6-b6 d7-d6 d5xd7 e7xc7xa5xa3
1e134a	1	20	T2/T2/S1T2/4S/2SS1/5/5/3/3 s 0	c5-c4 c7-b7 a7xc7 b8xd6xd4xb4
61f07a	1	20	3/3/T4/5/S2TT/1S3/4S/3/3 s 0	e3-d3 d5-d4 d3xd5 e5xc5xa3
4c8dd3	1	20	3/3/2T2/2T2/TT3/4S/S3S/1S1/3 s 0	c2-c3 b5-b4 a3xc5 c6xc4xc2
d6f04a	1	20	3/3/5/5/T3S/2T2/SS1T1/3/3 t 0	a5-b6 b3-b4 c4xa4 a3xa5xc7
d39334	1	21	3/3/4S/1T3/T4/5/3T1/1SS/1S1 s 0	e7-d6 b6-c5 d6xb4 a5xc3xe1xa1
bc0b45	1	21	1T1/3/4T/3T1/2T2/1SSS1/4S/3/3 s 0	d4xb6 d6-c6 b6xd6 e7xc5xc3xa5
2d7daf	1	21	TTT/TTT/TT2T/T2TT/2S1S/S3S/SS2S/S1S/SSS s 0	e5xc7 c8xc6xc4
c23440	1	21	1TT/T1T/T1T1T/T3T/2T2/SS1SS/S1S2/S1S/1SS s 0	d4xb6 a7xc5 b4xd6 c7xe5xe3
719bb3	1	21	1TT/T1T/T1TTT/T4/T2T1/S1SS1/SS1SS/2S/SSS s 0	d4xd6 e7xc5xc3 d2xb4 a5xc3
47f461	1	21	1TT/3/1T1S1/2T2/5/S4/1S2S/3/T2 t 0	a1-b2 b3-c3 b2xd4 e3xc5xc7xa7
daff47	1	21	T1T/3/T1STT/TT2T/5/1S1S1/SSSSS/2S/3 s 0	c7xa5 a6xa4xc4xe4 e3xe5 e6xe4
7a58e6	1	21	TTT/TTT/T1TTT/TTTTT/2TSS/SS2S/SSSSS/SSS/SSS t 0	d6xd4 d3xd5xb5xb7
1401a8	1	21	3/T2/T1T1T/1TT1T/2T1S/SS3/SS2S/S2/S2 s 0	b4xd6 e6xe4 e3xe5 c6xe6xe4
3e1935	1	21	TTT/1T1/T3T/TTT2/S4/2S2/2S2/SSS/SSS t 0	a6xa4 c4-b4 a4xc4 c3xc5xc7xa5
f7cfd6	1	21	2T/2T/S2TT/1T3/4S/S1S2/2S2/S2/3 s 0	a7xc5 d7-d6 e5xc7 d8xb6xd4xb4xd2
5c44f1	1	21	2T/2T/5/1TT2/5/S4/4S/2S/T1S t 0	a1-b2 d2-c3 b2xd4 e3xc5xc7xa5
c89e8d	1	21	1T1/3/T1T2/3T1/5/1S1S1/2S2/S2/3 t 0	c7-b6 d4-c5 b6xd4 c3xe5xc7
e932f5	1	21	3/3/2T2/5/T4/1SS1T/1S3/3/S1T s 0	b3-c3 e1-d2 c3xe1 a5xc3xc5
baeada	1	21	2T/3/2TTT/5/S1SS1/5/4S/3/3 s 0	c5-b6 c7-c6 b6xd6 e7xc5xe5
2fa171	1	21	3/3/T1TTT/1TTT1/SST2/4S/SS2S/3/S1S t 0	b6xb4 b3xb5xd5 d6xd4 e4xc4
beacc3	1	21	T2/T2/TT2S/5/2SS1/1S2S/5/3/3 s 0	b4-a5 b7-b6 a5xc7 b8xd6xd4xb6
f728a6	1	21	2T/3/2T1T/2T2/5/3S1/S3S/2T/S2 t 0	c7-b6 d4-c3 d2xb4 a3xc5xc7xa5
d4ea69	1	21	S1T/3/T3T/3T1/5/2S2/1SS1S/3/3 s 0	c3-d4 d6-d5 d4xd6 e7xc5xc3xa3
3a707b	1	21	3/3/3T1/5/2TT1/T3S/T3S/1S1/1S1 t 0	a3-b3 e4-d4 d5xd3 e3xc3xa3xa5
847529	1	21	3/3/5/3T1/3T1/T1S2/2S2/1S1/3 t 0	d6-e6 c4-b4 a4xc4 c3xc5xe5xe7
c85310	1	21	3/3/T2T1/2TT1/5/1S1S1/S1SS1/3/3 s 0	a3-a4 c6-c5 d4xb6 a7xc5xa3xa5
9d10ae	1	21	3/3/T4/5/T1T2/5/2S1T/1S1/1S1 t 0	a7-b6 c3-d3 e3xc3 c2xc4xc6xa6xa4
600ef3	1	21	1T1/1T1/T1T1S/5/2S2/S2S1/5/1S1/3 s 0	c2-d2 c7-d7 e7xc7 c8xc6xc4xe4
e84bf3	1	21	3/S2/T3T/T1T2/5/5/S2SS/S2/3 s 0	e3-d4 c6-c7 b8xd6 e7xc5xe3xc3xa1
f1e9d2	1	21	TT1/1T1/3TT/5/2S2/1S1S1/1S3/1SS/3 s 0	d4-e5 d7-d6 e5xc7 c8xc6xc4xa4
d400d9	1	21	2S/3/3TT/T2TT/5/1SSS1/5/S1S/3 s 0	c4-c5 d6-d5 c5xe5 e6xe4xc4xa4
4b0ce6	1	21	2T/3/3T1/1T3/2TT1/5/SS3/1S1/S2 t 0	c5-c4 b3-b4 c4xa4 a3xa5xc7xe7
609c43	1	21	3/3/2T2/5/2T2/1TT2/3S1/2S/1S1 t 0	c7-b6 d3-c3 c4xc2 c1xc3xa5xc7
45c6e1	1	21	3/1T1/2T2/5/2T2/3T1/SS2S/ST1/3 t 0	c2-c1 b2-c2 c1xc3 b3xd3xd5xb5
afedce	1	21	3/TT1/T2S1/S2SS/5/5/5/3/3 s 0	a6-a5 c8-c7 d7xb7 a7xc7xe5xe7
b944d2	2	22	3/T1T/T1T1T/1T1T1/5/S4/S1S1S/3/SSS s 0	c3-b4 b6-a5 a4xa6 a7xa5xc3
42db5e	2	22	2T/1ST/T3T/T2TT/5/3S1/1SSSS/S2/3 t 0	d8xb8 d4-e5 e6xe4 e3xe5xc7xa9
5bfeb3	2	22	3/1T1/T1TTT/1T1T1/S4/S3S/SS2T/2S/S2 t 0	e3xe5 a5-a6 a7xa5 a4xa6xc6xe6xe4
722f83	2	22	3/3/TT2T/T4/2S1S/3S1/4S/3/3 t 0	b7-c7 c5-d6 e7xc5 d4xb6xd8
98a1ad	2	22	TTT/1T1/T1T1S/5/3TS/1S3/4S/S2/1SS s 0	e5xc5 c7-d7 e7xc7 c8xc6xc4xa4
8d99ac	2	22	2T/T1T/T1T1T/1TT1T/T1S2/S1S1S/SSS1S/S2/S1S s 0	a4xa6 b6xd4xb4xd2 e1xc3 a7xa5
0fa358	2	22	3/1T1/TT3/3T1/2T2/S3S/SS3/1T1/1S1 t 0	c2-b2 b3-c3 b2xd4 e4xc4xc6xe6
497322	2	22	3/2T/T1T2/5/T3T/1S3/S1S1S/3/2S s 0	e3-d4 a5-b5 b4xb6 a7xc5xe3
4075b8	2	22	3/3/T1TT1/5/1T3/2T2/SS2T/1S1/SS1 t 0	e3-d3 b3-c3 d3xb3 a3xc3xc5xa5
aa7840	2	22	3/3/4T/3S1/T1T2/S4/1S3/3/3 s 0	a4xa6 c5-b4 b3xb5 e7xc5xa5xa7
ee86b2	2	22	2T/3/5/2T1T/S2S1/3S1/5/3/3 s 0	d5-d6 c6-b6 a5xc7 e6xc6xc8
a985b7	2	22	3/3/5/2TT1/5/T3S/TT3/S1S/STS t 0	d6-d5 d2-c2 c1xc3 b2xd4xd6xb6
ec94f8	2	22	3/2T/4T/5/S4/2S2/T1S2/3/3 t 0	d8-c7 a5-b4 a3xc5 c4xc6xc8
27d38b	2	22	3/2T/T1T2/3T1/2S1S/1S3/S4/3/3 t 0	d6-e7 c5-d6 e7xc5 b4xd6xb8
b224c5	2	23	3/3/5/5/1TT1T/5/T1S2/1S1/1S1 t 0	c5-d4 c3-b3 a3xc3 c2xc4xe4xe6
bc203b	2	23	3/3/5/5/T2S1/3T1/SS1T1/3/3 s 0	d5-d6 d4-c5 d6xb4 a5xc3 b3-b4 c3xa5
5ca90c	2	23	TT1/1TT/T1T1T/1T3/5/1SSS1/1SS2/1S1/S1S s 0	c2-c1 b6-b5 b4xb6 a7xc5xe3
14e181	2	23	TTT/TT1/T4/1T2T/5/1S3/S1SSS/S2/SS1 t 0	c8-d8 b4-c5 b6xd4 c3xe5xe7
426143	2	23	3/2T/T1T1T/1T1T1/5/1ST1S/SS1S1/3/SS1 s 0	b4xd4 d6-e5 e4xe6 e7xe5xc3xe3
258e2f	2	23	3/3/5/5/TT3/2T1S/S2S1/3/3 s 0	d3-d4 c4-b4 a3xc5 b5xd5xd3
bbc03e	2	23	TTT/1TT/T4/1T1T1/5/1S3/2S1S/SSS/1SS t 0	a9-b8 b4-c5 d6xb4 c3xa5xc7xa9
c73b79	2	23	1T1/T1T/T3T/1T3/4T/3S1/2SSS/S1S/2S t 0	e5-d6 d4-c5 d6xb4 c3xa5xc7xa9xe9xc7
60c58d	2	23	TTT/TTT/T4/T2TT/S4/5/1SS1S/SSS/SSS t 0	a6xa4 b3-b4 a4xc4 c3xc5xe7xe5
7b975e	2	23	3/3/5/T2T1/1S2T/1SS2/5/3/3 s 0	b5-c5 a6-a5 c5xe7 a5xc3xc5
93b2b3	2	23	TTT/TTT/T1T1T/T1T1T/ST3/S2S1/SSSSS/S1S/SSS s 0	a5xc5 c6xc4xe4 e3xe5 e6xe4
207f2b	2	23	1T1/1T1/2T1S/5/S3S/3S1/5/3/3 s 0	e7-d6 c7-b6 a5xc7 c8xc6xe6xe4xc4
9c48c8	2	23	T2/TTT/2T2/2T2/1S1T1/1S3/2S2/SSS/1S1 t 0	d8-e9 b4-c5 c6xc4 c3xc5xe5
307415	2	23	3/3/T1T2/4T/3S1/2S2/S3S/3/1T1 t 0	e6-e5 c4-b4 e5xc5 b4xd6xb8
7a2f21	2	23	2T/3/2S1T/T4/4S/S4/5/3/3 t 0	e7-d6 c7-b6 a6xc6 e5xc7xc5
9c4545	2	23	T2/3/5/STT2/5/3SS/5/3/3 s 0	a6-a5 c6-c5 a5xc7 c5xe3xe5
a9c7c7	2	23	TTT/T1T/3T1/TTT2/5/S4/SS2S/S2/SSS t 0	b6-b5 a4-a5 a6xa4 a3xa5xc5xc7xe7
9a1e54	2	23	TTT/T1T/2T1T/1T3/5/1S1S1/S1S1S/2S/SS1 s 0	c3-b3 b6-c5 d4xb6 c7xa5xc3xe1
7ecca1	2	23	3/T1T/2T1T/T2T1/S4/1S1S1/S3S/2S/3 s 0	a5xa7 d6-c5 d4xb6 c7xa5xc3xe1
6ef9d5	2	23	TTT/3/TT2T/3T1/5/3S1/S1S1S/S1S/1S1 t 0	b7-b6 d4-c5 d6xb4 c3xa5xc7
d90c19	2	24	TTT/T1T/T3T/4T/T4/1S1SS/1SS2/SSS/SS1 s 0	c1-e1 a5-b5 b4xb6 a7xc5xe3xe5
dc72ab	2	24	T2/2T/TT1TT/1TS1T/5/2SS1/SSSSS/3/3 t 0	b6xd6 d4-e5 e6xe4 e3xe5xc7xe9
dd48e7	2	24	T2/3/T4/1T3/T1S1S/1S3/S1S1T/3/3 s 0	c5-c4 e3-d3 c3xe3 a5xc3xc5
8b0f01	2	24	T2/T2/3TT/5/T3S/1T2S/S1S1S/3/1S1 s 0	a3xc5 d7-d6 e5xc7 b8xd6xb4xd2
2bba63	2	24	2T/3/2T2/5/2T2/S3S/4S/3/3 s 0	e4-d4 e9-d8 d4xb6 c7xa5xa3
3ec2ee	2	24	S1T/3/T4/1T3/3T1/1SSS1/1S3/3/3 s 0	d4xd6 b6-c6 d6xb6 a7xc5xa3xc3xc5
d5a8b8	2	24	T2/T2/T1TT1/1TT1S/5/5/SS2S/S2/S1S s 0	b3-b4 c6-c5 b4xd6 c7xe5xe7
b085d8	2	24	T2/3/5/1T1TT/1TST1/5/2S1S/2S/1S1 t 0	b6xd4xb2 d2-c3 b2xd4 e3xc5xe5xe7xc5xa5
fc0642	2	24	2T/T2/5/2T2/4T/1S1S1/S1S2/3/3 t 0	e9-c9 d4-d5 e5xc5 b4xd6xb6
1f1989	2	24	3/3/5/2T1T/1T1T1/2S2/5/1S1/S2 t 0	b5-c5 c2-b2 c5xc3 b2xd4xd6xb6
00eccb	2	24	2T/2T/T3T/T2T1/T4/3SS/SSS1S/3/1S1 t 0	d8-c7 c3-b4 a5xc3xe5 e4xe6xc6xc8
de18a3	2	24	TTT/2T/5/3T1/S3T/2T2/SS3/1S1/SS1 t 0	e5-d4 c2-c3 d4xb2 a1xc3xc5xe7
c523b6	2	24	T1T/2T/TT2T/1TT2/5/1S2S/S1S1S/2S/SS1 t 0	e9-c9 b4-b5 b6xb4 a3xc5xc7xe9
b88894	2	24	3/TT1/T1T1T/1TT2/5/S2S1/SSS2/S2/S2 s 0	b3-b4 c6-c5 b4xd6 e7xc5xe3
8ccda3	2	24	2T/T1T/T3T/1T2T/5/3S1/S1S1S/S1S/S2 t 0	e6-d6 d4-c5 d6xb4 c3xa5xc7xa9
f0931d	2	24	TTT/TT1/TT3/3S1/4S/1S3/S4/S2/SSS s 0	b4-a5 b7-b6 a5xc7 c8xc6xe6xe4
307649	2	24	3/3/T1TTT/TT3/2T2/S2SS/S3S/3/S1S t 0	d7-d6 d4-d5 d6xd4 e4xc4xc6xc8
f89e82	2	24	3/3/T1T1T/3T1/S1T2/S4/S4/S2/1S1 s 0	b2-c3 c5-b5 a5xc5 d6xb4xd2
556335	2	24	3/3/5/3T1/TTT2/S4/1SS2/3/S2 t 0	a5xa3 c3-b2 a3xc3 b2xd4xb6xb4
a0624e	2	24	TTT/TTT/2T2/T4/1T2T/S3S/SS1SS/3/SSS t 0	e5-d5 a4-a5 a6xa4 a3xa5xc5xe5
d701a3	2	24	1TT/T2/2T2/5/2TT1/5/T1SSS/S2/SS1 t 0	c7-b6 c3-b3 a3xc3 b2xd4xd6xb4
d613ce	2	24	2T/3/2TTT/5/S1S1S/2S2/5/3/3 s 0	c5-b6 c7-c6 b6xd6 e7xc5xc3
a34caa	2	24	3/3/T1T2/T4/T1S1S/5/S2S1/3/3 t 0	a5-b4 e5-e6 b4xd6 e6xc6xc8
79d4bc	2	24	TTT/1TT/2T1T/S2T1/5/4S/SSSS1/3/SSS s 0	c3-c4 c7-b6 a6xc6xe6 e7xe5xe3xc3xc5
18620a	2	25	3/T1T/T1T1T/1TT2/5/SS1TS/SS3/S2/S1S s 0	e4xc4 b6-a5 a4xa6 a7xa5xc3xc5
79b152	2	25	TT1/T2/TTT1T/TT2T/5/S1S1S/SS2S/S2/SSS t 0	b6-b5 a4-a5 a6xa4 a3xa5xc5
4d451e	2	25	3/3/S4/3T1/T4/3S1/5/3/3 t 0	a5-b4 d4-c5 b4-a3 c5xe7
558f31	2	25	TTT/T1T/T1T1T/1T3/S4/1S2S/4S/SS1/SSS s 0	a5-a4 b6-b5 b4xb6 c7xa5xa3
a924f5	2	25	TTT/3/T2TT/T2TT/5/S2S1/S1S1S/2S/SSS t 0	a6-b6 d4-e5 e6xe4 e3xe5xc7xa5
9c38a2	2	25	1TT/2T/3TT/3T1/2S1T/1SS2/SS1SS/3/3 s 0	d3-c3 e5-e4 e3xe5xc7 d8xb6xd4xb2
030140	2	25	3/1T1/5/1S1T1/5/1S3/5/3/3 t 0	c8-b8 b6-c7 d6-e5 c7xa9
a720ad	2	25	T1T/1TT/T3T/1T2T/T4/S3S/S2S1/SSS/S1S s 0	a4xa6xc6 e6-d6 c6xe6 e7xe5xe3xc3xc1
0a5dd1	2	25	T1T/T1T/T1TTT/3TT/5/S1S1S/2SSS/2S/SSS t 0	a7-a6 c4-c5 d6xb4 c3xa5xa7
6e0781	2	25	1T1/3/T1T1T/3T1/S2S1/2SS1/4S/3/3 t 0	d6-e5 c4-c3 e5xc5 d4xb6xd8
d44c1c	2	25	TTT/TTT/T2TT/TT1TT/S1S1T/SS1SS/2SSS/SSS/SSS s 0	a5xc7 c8xc6xc4 c3xc5 e5xc3xa5xa3
af10dd	2	25	TTT/TTT/1TT1S/T4/4T/S4/S2S1/SSS/1SS t 0	c7-b6 a4-a5 a6xa4 a3xa5xc7xa7
8f860d	2	25	TTT/1TT/TTTTT/4T/5/T2SS/SS1SS/SSS/SSS s 0	a3xa5 e6-e5 e4xe6 e7xe5xc3xa3
0364e0	2	25	TTT/1T1/3TT/1T2T/5/S3S/1S1SS/S2/SSS s 0	d3-d4 e6-e5 e4xe6 e7xe5xc3xa3xa5
263655	2	25	3/T2/T2TT/5/S1S1T/5/2S1S/S2/3 t 0	e5-d6 c5-c6 d6xb6 a5xc7xa9
8ae445	2	25	3/1T1/2T2/4T/STTT1/5/2S1S/3/SS1 t 0	c8-d8 c3-c4 c5xc3 a5xc5xe5xe7
3fbdcf	2	25	TTT/T2/T1T1S/5/3S1/SS3/5/2S/1SS s 0	b4-c5 c7-d7 e7xc7 b8xd6xd4xb6
c3efa9	2	25	2T/T1T/T1T2/1T3/5/S1TSS/4S/S1S/1S1 s 0	d4xb4 b6-a5 a4xa6 a7xa5xc3xa1xe1xc3
7d8445	2	25	1T1/2T/4T/5/T1T1S/5/S1S1S/2S/3 s 0	c3-d4 c5-c4 d4xb4 a5xc3xe1
deab80	2	25	T2/3/T1TTS/5/2S2/SS1S1/5/3/3 s 0	d4-d5 c7-b8 e7xc7 b8xd6xd4xb6
c8447b	2	26	2T/3/2TTT/4T/2S2/T1SS1/2S1S/1S1/3 t 0	c7-d6 c2-d2 d6xb4 c3xa5xa3
7295d2	2	26	TTT/TTT/TTT2/TT1T1/5/S1S2/SS1SS/S1S/SSS t 0	b6-b5 a4-a5 a6xa4 a3xa5xc5xe7
0f7b5b	2	26	3/3/5/3T1/1S3/3S1/1T3/3/3 s 0	b5-b6 d6-c5 b6-c7 c5xe3
1c2676	2	26	TTT/TTT/1TT1T/3T1/5/SST1S/1S1SS/SSS/SSS s 0	b4xd4 d6-e5 e4xe6 e7xe5xc3xa3xa5
82334b	2	26	TTT/1TT/2TTT/T1TT1/4S/4S/1S1SS/S1S/SSS t 0	c6-c5 e5-e6 e7xe5 e4xe6xc6xc4
1192cc	2	26	2T/3/T2TT/T4/2S1T/1S3/SS2S/S2/3 t 0	e5-d4 c5-d6 d7xd5 e3xc5xe5
de51ec	2	26	1TT/3/4T/5/T1S1T/2S2/S1S1S/3/3 t 0	e5-d6 c3-d4 d6xb4 c4xa4xa6
fea97c	2	26	2T/3/4T/1T1T1/5/1SS2/2S2/3/1S1 s 0	b4-a5 b6-b5 a5xc5 d6xb4xd4xb2
8a0403	2	26	2T/3/2T2/5/S4/5/3T1/2S/S2 s 0	a5-b4 d3-c3 b4-c5 c3xe1
b6ccc9	2	26	TTT/TTT/TT3/1TTTS/2T2/SS1S1/SS3/SSS/SSS t 0	c5xe3 b4-b5 b6xb4 a3xc5xc7xe5
9e8fa7	2	26	3/1T1/TT2T/3TT/4T/S2SS/S3S/3/1SS t 0	e5xc3 e4-e5 e6xe4 e3xe5xc7xc9
2cc667	2	26	3/3/T1T1T/1TTTT/5/1S1S1/SS1SS/3/2S t 0	b6-a5 b4-b5 a5xc5 d4xb6xd8
53f0fe	2	26	TTT/2T/T1TTT/T2TT/5/SS2S/S1SSS/S1S/1SS t 0	a7-b7 b4-c5 d6xb4 c3xa5xa7
0e5d7b	2	26	1TT/TTT/1T2T/TTS1T/1T3/4S/1SS1S/S2/SSS t 0	b6xd6 e4-e5 e6xe4 e3xe5xc7xa7xa5xc5
97812b	2	26	T1T/3/TT1TT/T3T/2T1S/1SS1S/S3S/S1S/2S s 0	c4xc6 a6-b6 c6xa6 a7xa5xc3xa1
f1426a	2	26	1T1/TTT/T1T1T/3T1/4S/1S2S/S3S/S2/STS t 0	a7-b6 e5-e6 e7xe5 e4xe6xc6xa6
8d0570	2	26	TTT/1TT/1T2T/3TT/5/2S1S/SS2S/S1S/STS t 0	b7-b6 e4-e5 e6xe4 e3xe5xc7xa5
af4634	2	26	2T/3/TTTTT/3T1/4S/1SSS1/S1S1S/3/3 s 0	d4-c5 c7-d8 e5xc7 d8xb6xd4xb2
a6559e	2	26	1T1/T2/T2TT/5/S1S2/5/3SS/T2/2S t 0	d7-d6 c5-c6 d6xb6 a5xc7xa9xe9
b372bd	2	26	1T1/2T/2T1T/2TT1/4S/3SS/S1S2/3/2S s 0	d4-e3 d6-d5 e5xc5 c6xc4xc2
41f3a5	2	26	2T/3/3TT/2S2/T3S/1T1S1/2S1S/3/3 s 0	c3-c4 b4-c5 d4xb6 a5xc7xc5xc3
54beb1	2	26	T1T/2T/T1TTT/T4/TT3/S3S/SSS1S/S1S/SS1 s 0	c3-c4 b5-b4 b3xb5 a5xc5xc3xe1
8fbde5	2	26	2T/2T/T3T/2TT1/1T3/2S1S/SS2S/3/S1S t 0	b5-c5 e4-e5 c5xc3 e5xc7xc5
316a0f	2	26	T1T/T2/STT1T/5/2SSS/5/2S2/2S/2S s 0	d5-d6 c7-d8 a7xc7 d8xb6xd4xb2
6a081d	2	26	3/2T/TT1T1/5/2T2/S1SS1/1S2S/2S/3 s 0	c4xc6 b7-b6 c6xa6 a7xa5xa3xc3xe5
af9930	2	26	TTT/TT1/1T1T1/4T/5/TS3/3SS/S1S/SSS t 0	a4xc4 d3-d4 c4xe4 e3xe5xe7xc7xa7
686763	2	26	3/3/T1T1T/2T2/SS2T/5/2S1S/3/S2 s 0	c3-b4 e5-d4 e3xc5 c6xc4xa4xa6
a51146	2	26	3/3/4T/T4/2TTT/2T2/3SS/S2/S1S t 0	e7-e6 e3-e4 e5xe3xc3 b2xd4xb4xd6xd4
aaf322	2	26	TTT/TTT/1TTT1/TT3/T3S/S4/SS1SS/SS1/SSS t 0	a5-b5 a4-a5 a6xa4 a3xa5xc5xa7
7389db	2	26	3/2T/2T2/2T2/2T1T/1S3/TT1SS/2S/1SS t 0	b3xb5 d3-d4 e5xc3 d2xb4xb6xd6xb8
65b5cc	2	26	TTT/TTT/1TT1T/5/3S1/4T/SSS2/SS1/SSS t 0	c7-c6 d5-d4 e4xc4 c3xc5xc7xa7
6dac51	2	27	T1T/TT1/4T/1T2T/5/1S1S1/S4/2S/SSS t 0	e6-e5 b4-a5 e5xc3 a5xc7xc9
a3d081	2	27	T1T/1TT/T1T1T/T3T/4S/1S2S/S3S/S1S/S1S t 0	c7-b6 b4-a5 a6xa4 a3xa5xc7xc9
6b0008	2	27	TTT/TTT/TTT2/T2T1/1SS2/S1SS1/S3S/1SS/SSS s 0	c5xe7 a6-a5 a4xa6 a7xa5xc5xc3xe5
42b3ff	2	27	2T/3/T3T/1T3/3TT/2S2/S1SSS/S2/3 s 0	b2-a1 e5-e4 e3xe5xc5 b6xd4xb4xd2
2e1b40	2	27	TTT/T1T/2TTT/T1T1T/T3S/S3S/S1SSS/SS1/SSS t 0	a5-b6 e4-d4 e6xe4xc4 c3xc5xa7xa5
30a466	2	27	TTT/T1T/TT2T/T2TT/5/SSS2/1SSSS/S1S/SSS s 0	d3-d4 d6-d5 d4xd6 e7xc5xa3xa5
302054	2	27	3/T2/TT1TT/T2T1/T1T2/SS2S/SS1SS/3/S1S t 0	a5xc3 d3-d4 c3xe5 e4xe6xc6xc4
4c424c	2	27	2T/3/T1T1T/4T/S2T1/1SS2/S1S1S/3/3 t 0	c7-d7 a5-b6 a7xc5 b4xd6xd4
435bc6	2	27	TTT/TT1/T3T/TTT2/T2T1/S3S/SSSSS/2S/SSS t 0	b6-b5 c3-b4 a5xc3 d2xb4xb6xd6xd4
81e132	2	27	3/3/2T2/5/S4/2S2/1T2T/3/S2 t 0	e3-d3 c4-c3 b3-b4 c3xe3
0fd29b	2	27	TT1/TT1/5/1TT2/4T/2S2/S2SS/2S/2S t 0	b6-b5 c4-d4 e5xc3 d2xb4xb6xd6
d4a0d6	2	27	1TT/2T/TTT2/1T3/S1S2/1SS2/2S2/2S/S1S s 0	c3-d4 b6-b5 b4xb6 b7xb5xd5xd3
8e30e3	2	27	2T/3/3TT/4T/T1S1T/2S2/S1S1S/2S/3 t 0	d7-d6 e3-d4 d6xb4 c4xa4xa6
993963	2	27	3/3/2T2/2T2/TTT2/S3S/1SS2/3/S1T t 0	a5xa3 c3-b2 a3xc3 b2xd4xb6xd6xb8
838ebe	2	27	TTT/T2/STT2/5/3TS/1S3/4S/S1S/2S s 0	e5xc5 c7-c8 a7xc7 c8xc6xc4xa4
401523	2	27	T2/T2/2T2/4T/T1T1T/5/S1S1S/2S/1SS t 0	c7-c6 c3-b4 a5xc3 d2xb4xd6xb6
9586d1	3	28	TTT/T1T/TT2T/T1S1T/5/S1S2/SSS1S/2S/SSS s 0	c3-d4 e6-d6 c6xe6 e7xe5xc3xc5
5dedf0	3	28	TTT/TTT/TTT1T/T1T2/S3S/S3S/S3S/SSS/SSS s 0	e4-d4 a7-b6 a5xa7xc5 c6xc4xe4xe6
69926a	3	28	T1T/3/T1T1T/T2TT/4S/1SS1S/SSS1S/3/3 s 0	c4-d4 c7-b6 e5xc7xa5 a6xa4xc4xc2
85aee4	3	28	TTT/2T/T2TT/2TTT/2T2/1S2S/1SSSS/SS1/SSS t 0	c5xa3 e4-e5 e6xe4 e3xe5xc7xc5
201d30	3	28	3/1T1/T1TTT/3T1/5/5/SSSST/3/SS1 t 0	d6-d5 c3-b2 e3xc3 b2xd4xd6xb8xd8
2b7a76	3	28	1T1/T1T/2TTT/5/S3S/5/S1S1T/2S/1S1 t 0	d7-d6 a5-b6 c7xa5 e5xc7xa9xe9xc7
49ba78	3	28	TTT/TTT/T1TTT/2TTT/1S2S/4S/SS1SS/SSS/SSS t 0	a7-a6 b5-b6 c7xa5 e5xc7xc5
215e30	3	28	1TT/3/T1T1S/3T1/T1T2/4S/SS2S/1S1/1S1 t 0	c7-c6 b3-b4 a5xc3 c2xc4 c5xc3 e7xc5xc7
d776f4	3	28	TTT/TTT/3TT/1TT1T/4T/3SS/SSSSS/S2/SSS t 0	c6-c5 c3-c2 e5xc3 c2xc4xc6xa6
367b21	3	28	TTT/TT1/TTT1T/T4/SS3/S1T2/1SS2/SSS/SSS s 0	c3xc5 c7-b6 a5xc7 b8xd6xb4xb6
630593	3	28	3/1TT/2TTT/2T1S/1T3/3S1/S1S2/3/S1S t 0	e7xe5 c3-d2 e5xc3 d2xb4xb6xd6xb8
47645b	3	28	TTT/TT1/TT1TT/1T3/T3T/2S1S/SSSS1/SSS/SSS t 0	e5xe3 d3-d4 e3xc5 c4xc6xa6xa4
7ad7b3	3	28	3/3/5/1TT2/1T3/S2S1/5/3/S2 t 0	b6-a7 a4-a5 b5-b4 a5xc3
7b3fc6	3	28	TTT/TTT/T1TTT/2TTT/S3S/1S1SS/SS2S/S1S/SSS s 0	d4-d3 d6-d5 e5xc5 c6xc4xa4xa6
f37af1	3	28	3/3/3S1/2T1T/S2T1/5/S4/3/3 s 0	a5-a4 e6-e7 d7-c7 c6xc8
8c0d43	3	28	TTT/T1T/TT1TT/4T/T3S/2SSS/2SSS/SSS/S1S s 0	d4-d5 e6-d6 e5xc7 b8xd6xd4xb4
3fe732	3	28	TTT/TT1/1T1T1/1T1T1/2T2/1S1SS/2S1S/S2/SSS t 0	c5xa3 d4-d5 d6xd4 e3xc5xa7xc7xe7
f11317	3	28	TT1/1T1/TTT2/2S2/S3S/5/2S2/1SS/2S s 0	c6-d6 c7-b6 a5xc7 c8xc6xe6xe4
f845e6	3	28	T1T/3/T2TT/5/S3T/2S1S/2S1S/S2/3 t 0	e5-d6 a5-b6 a7xc5 c4xc6xe6 e7xe5 e4xe6
775665	3	28	TTT/3/TTT2/5/S1S1T/2SS1/2S2/1SS/S2 s 0	c5-d6 c7-b6 a5xc7 b7xd7xd5xd3xb3
5acd0a	3	28	TTT/2T/TTT2/3T1/1S3/1SSS1/2S1S/2S/1S1 t 0	c7-b6 b4-a3 b6xb4 a3xc5xe7
168cec	3	28	1TT/TTT/T1T1T/TT3/T1T2/S3S/SS1SS/SS1/SSS t 0	b6-b5 a4-b4 a5xc3 b2xd4xb6xb4
b46626	3	28	3/S2/TT1TT/2T2/1T3/4S/SSSSS/3/3 s 0	e3-d4 c6-c7 b8xd6 e7xc5xe3xe5
99cc7b	3	28	T2/T2/T3T/1TT2/2T2/3S1/SS2S/S1S/S2 s 0	b3-b4 c6-c7 b4xd6 c7xe5xc3xe1
bf3d95	3	28	TTT/TT1/T1TT1/TTT2/T4/S2S1/SSS1S/S1S/SSS t 0	c7-d6 d4-d5 d6xd4 e3xc5xc7xe7
b6bdbb	3	28	TTT/2T/T3T/1T2T/5/SS1S1/S3S/S2/SS1 s 0	a4-a5 e6-e5 a5xc7 e5xc3xa5
9599cd	3	28	1T1/1T1/1S3/T4/4S/5/S4/3/3 s 0	a3-b3 a6-a7 b3-a3 a7xc7
e90d2c	3	28	TT1/2T/T1TTT/T1T1T/3SS/1S2S/SSS1S/3/S1S t 0	c7-b8 d5-d6 d7xd5 e5xc5xc7xe9
ec69bb	3	28	1T1/1T1/4T/2STT/2S2/S1S2/5/1S1/1S1 s 0	c4-d4 d6xb4 a4xc4 e6-d6 c6xe6 e7xe5xc3xc5
8a97ac	3	29	T1T/1T1/TT1TT/T1TST/5/1S2S/SSS1S/S2/S1S t 0	d7xd5 e4-e5 e6xe4 e3xe5xc5xc7xc9
6ec80d	3	29	3/T2/T1TTT/1T1T1/2T2/S2S1/SS1SS/S2/S2 t 0	d6-e5 b3-b4 e5xc3xa5 a4xa6xc6xc4
a05708	3	29	3/1TT/T1TT1/2T1T/1T2T/S3S/SSSS1/3/S1S t 0	e5xe3 c3-d2 e3xc3 d2xb4xb6xd6xb8
01d037	3	29	TTT/T1T/TT2T/4T/S1T2/2S1S/1S1S1/SSS/SSS s 0	c4xc6 e6-d6 c6xe6 e7xe5xe3xc3xa3
84aeef	3	29	T1T/2T/T1T1T/T3T/T1T1S/S3S/SSSSS/2S/2S t 0	a9-c9 c3-b4 a5xc3 d2xb4xd6xb8
c32d64	3	29	3/2T/1TT1T/T1TT1/S4/SS1S1/S1S2/3/S2 s 0	a5xa7 c6-c5 d4xb6 b7xb5xb3xd3
a0229c	3	29	1TT/2T/S1T1T/5/1S2T/2S2/2S2/SSS/3 s 0	c3-d3 c7-b7 a7xc7 d8xb6xb4xd4 d3xd5 e5xc5
a51959	3	29	TTT/T1T/T2TT/T4/T1SS1/S2S1/SSS2/1S1/SSS s 0	c5-c6 d7-d6 c6xe6 e7xe5xc5xe3
f6bd5f	3	29	TTT/1TT/TT1TT/S2TT/5/2SS1/S1S1S/SS1/SSS t 0	a7xa5 d4-e5 e6xe4 e3xe5xc7xa7
950d9c	3	29	T1T/TTT/TTTTT/T4/2S2/S1S1T/SSSS1/S1S/SSS s 0	d3-e3 d7-d6 e3xe5 d6xb4xd4
636736	3	29	TTT/T2/2TTT/1TT2/1TS1S/S4/S3S/SS1/SSS t 0	c6xc4 a4-b4 b5xb3 a3xc3xc5xa7
aada8b	3	29	3/3/TTTTT/1TT1T/3S1/1SS2/SSS1S/S2/3 t 0	c7-c8 d5-c5 b6xd4 e3xc5xc7xc9
6337ac	3	29	TTT/TTT/2TT1/TT3/1T2S/SS3/SS2S/S2/SSS t 0	d7-e7 b4-c5 b6xd4 e3xc5xa5xa7
86ed66	3	29	TTT/TTT/2TTT/STT2/2T2/2S1S/S1S1S/SSS/SSS t 0	b6-a7 c4-b4 a7xa5 b4xd6xb6
c4b59d	3	29	1T1/3/T1T1T/3T1/2S1T/1S3/S1SSS/3/3 t 0	c7-b6 c3-c4 b6xd4 c4xe4xe6xc6
2f87e8	3	29	TT1/T2/TTT1T/TT2T/3SS/1S2S/SS2S/S1S/2S t 0	b6-c6 d5-d6 e7xc5 b4xd6xb6xd8
a5b735	3	29	1TT/T1T/2T1T/1T2T/S4/2S2/1T2S/S1S/SSS t 0	e7-d6 c4-b4 b3xb5 a5xc5xe7xe5
86c39f	3	29	3/TT1/1S3/T4/4S/5/1S3/3/3 s 0	b3-a3 a6-a7 a3-b4 a7xc7
07184e	3	29	3/3/TTTTT/S2T1/2T2/1S3/S1S1S/3/1SS t 0	a7xa5 c3-c2 a5xc3 c2xc4xc6xc8
4dcdfb	3	29	2T/1TT/5/T4/5/4S/3T1/SS1/SS1 t 0	c8-b8 e4-e3 a6-b6 e3xc3
f01525	3	29	TTT/1TT/T2TT/1TT1T/3SS/1S2S/SSS1S/S2/S1S t 0	c8-b8 d5-d6 d7xd5 e5xc5xc7xa5
dc815f	3	29	2T/2T/T1T1T/T2TT/T4/S2SS/SSSSS/2S/3 t 0	d8-c8 a3-b4 a5xa3xc5 d4xb6xd8xb8
02ef07	3	30	2T/3/T1TTT/1TT2/5/SS2S/S1S1S/3/S2 s 0	c3-d4 b6-a5 a4xa6 a7xa5xc3xe5 e4xe6 e7xe5
eac46b	3	30	3/3/T3T/TT3/T3S/3S1/SS2S/3/3 t 0	b6-b5 e5-d6 e7xc5 d4xb6xb4 a5xc3 b3xd3
84ff41	3	30	TT1/T1T/TT1TT/T1TST/5/SS2S/S1S1S/S2/SSS t 0	d7xd5 e4-e5 e6xe4 e3xe5xc5xc7xe9
2eb64b	3	30	TTT/2T/T1TTT/T2T1/5/STS1S/SS1SS/S1S/SS1 s 0	b3xb5 a6-a5 a4xa6 a7xa5xc5xc3xe1
d9343d	3	30	2T/3/3TT/T1S2/1T2S/2S2/2S1S/3/3 t 0	b5-c5 c6-d6 d7xd5 c4xc6 d5-c5 c6xc4
c1b1fe	3	30	TT1/2T/5/1S1T1/5/3S1/2S1S/3/3 s 0	e3-e4 d6-c5 e4-e3 c5xa7
383b83	3	30	3/1TT/S2T1/S1S2/3S1/5/5/3/3 s 0	a7-b7 d8-c7 d5-c5 c7xa7xa5
05e7a6	3	30	1TT/T1T/TTT1T/T1T2/2T2/S1S1S/SSS2/SSS/S1S s 0	c4-b4 a6-b6 b4xd6 c7xe5xe3
dfaabf	3	30	T1T/T1T/T1T2/1T1T1/1T3/2SS1/S3S/S1S/1SS t 0	c7-c6 d4-d5 d6xd4xb4 a3xc5xa5xc7xc5
675d07	3	30	TT1/TTT/T1T1T/2T2/4S/1S2S/S1S1S/2S/1SS t 0	c6-d6 e5-e6 e7xe5 e4xe6xc6 c7xc5 b4xd6
b9650f	3	30	TTT/TTT/T2TT/T3T/S1S1T/SS3/SSSS1/SSS/1SS s 0	d3-d4 a6-b6 a5xc7 c8xc6xc4xe4
c28fe5	3	30	1T1/1T1/T2S1/5/S4/5/3S1/S1T/3 s 0	d3-d4 d2-c3 d4-e3 c3xa1
e83eaa	3	30	T2/1T1/T3T/TT2T/2S2/3S1/SSSSS/3/3 s 0	c3-b4 b6-b5 c5xa5 a6xa4xc4xe4 e3xe5 e6xe4
a18318	3	30	T1S/3/T4/5/3T1/T1S2/4S/3/1S1 s 0	e3-e4 d5-d4 e9-d8 d4xb4
191821	3	30	3/3/T1T2/5/S4/1S2S/3T1/3/3 t 0	c7-d7 e4-e3 d3-c3 b4xd2
b8dc99	3	30	3/3/1T2T/5/4S/S4/1T3/2S/3 t 0	b7-c7 a4-a3 e7-d6 a3xc3
b9831c	3	30	T1T/TTT/4T/2TTT/SSTTT/S3S/SSS1S/1S1/S1S t 0	c8-c7 e4-d4 d5xd3 b5xd5xd7xb7
2b4be4	3	30	3/T2/TTTTT/1TTT1/2T2/S1S2/SSS1S/S1S/S1S t 0	b6-b5 c3-d3 c5xc3 d2xb4xb6xd8
efe399	3	30	T1T/TTT/TTT2/TTTT1/T3S/S4/SSS1S/SSS/SSS t 0	c6-c5 c3-b4 a5xc3 c2xc4xc6xe6
4ab1c0	3	30	TTT/TTT/T2TT/TT1TT/T1S1S/S2SS/S2SS/SSS/SSS s 0	e5xc7 b8xd6xb4 a3xc5 a5xa3
b5dcf4	3	30	T1T/3/T2TT/1T2T/T4/1SSS1/SSSSS/3/3 t 0	a5-b5 b4-a5 d7-c7 a5xc5
ee0a45	3	30	2T/T1T/2TTT/TTTST/5/SS2S/S1S1S/S2/S1S t 0	d7xd5 e4-e5 e6xe4 e3xe5xc5xa7xa5
ffcfd2	3	30	3/3/4T/T1T2/4T/TT3/3SS/1S1/1SS t 0	e7-d6 d3-d4 e5xc3 c2xc4 b4xd4 e3xc5xc7xe5
aa988d	3	30	TTT/3/2TTT/4T/1T3/2S1S/2S1S/S1S/SS1 t 0	e7-d6 c4-c5 d6xb4 c3xa5xc5
1e7c2b	3	30	T1T/3/T2TT/1T2T/1T3/1SSS1/SSSSS/3/3 t 0	e9-d8 b4-a5 d8-c7 a5xc5
773b7e	3	31	1T1/3/5/2T1S/S2S1/4T/5/3/3 s 0	e6-e7 e4-e5 d5-d6 e5xc7
41351f	3	31	3/T2/TT1TT/2TT1/2T2/S2SS/SS2S/3/S1S t 0	c6-b6 d4-d5 d6xd4 e4xc4xc6xa6 a7xa5 a4xa6
c47b66	3	31	TTT/TTT/S1T1T/4T/S2TS/1S2S/1SS2/S2/SSS s 0	e5xc5 c7-b7 a7xc7 c8xc6xc4xa4xa6
a51f3a	3	31	TTT/TTT/TTTTT/T4/ST2S/S2S1/S1SS1/SSS/SSS s 0	a5xc5 c7-d6 e5xc7 c8xc6xc4xe4
8ec679	3	31	3/2T/TTTTT/1T3/2T2/S2SS/S1S1S/2S/2S t 0	c7-d6 c3-c4 c5xc3xe5 e4xe6xc6xa6 a7xa5 a4xa6
40c156	3	31	T1T/TT1/5/5/1T1TS/5/T1S1S/1S1/SS1 t 0	b5-c5 c3-b3 a3xc3 c2xc4xc6 d5-c5 c6xc4
3dfb47	3	31	TTT/T1T/2TTT/T1TT1/5/S1S1S/2S1S/SSS/SSS t 0	c6-b6 c4-c5 b6xd4 e3xc5 d6xb4 c3xa5xa7
3493e3	3	31	2T/T2/T2TT/T2TT/T3S/S2SS/SS2S/2S/1S1 s 0	e5xc7xa9 e6-e5 e4xe6 e7xe5xc3xe1xa1
aad39f	3	31	TTT/TT1/5/1T2T/3T1/2S1S/3SS/2S/SSS t 0	e6-e7 e4-e5 b6-a7 e5xc5
544857	3	32	TTT/TTT/2T1T/2TST/1TT2/4S/SSS1S/S1S/SSS t 0	c7xe5 c3-d4 e5xc3 d2xb4xb6xd6xb4
3e63ea	3	32	TTT/TTT/2T2/1T1TT/S2TT/1S2S/SS1SS/S2/SSS t 0	d5-c5 b4-b5 b6xb4 b3xb5xd5xd7xb7
97ec92	3	32	TT1/2T/T1T1T/T2T1/T4/S1S1S/S3S/2S/SSS s 0	c4-d4 d6-e5 e4xe6 e7xe5xc3 d2xb4 a5xc3
2b5f44	3	32	TTT/T2/TTT1T/T4/T4/S4/SSSST/SSS/SSS s 0	a4-b4 a5-a4 a3xa5 a6xa4xc4 c3xc5 e3xc3xa3
d643c5	3	32	S1T/3/4T/5/1T1ST/2S2/S4/3/3 s 0	c4-c5 b5-b4 d5-d6 e5xc7
e1714d	3	32	T1T/T1T/T2TT/TT2T/T3S/S1S1S/SSS1S/S1S/2S s 0	e5-d5 e6-e5 e4xe6 e7xe5xc5 c4xc6 b6xd6
db80a6	3	32	TTT/1TT/T2T1/TTT1T/T4/S3S/SS1SS/S1S/SSS t 0	d7-d6 e4-e5 e6xe4 e3xe5xc7xc5 b6xd4 d3xd5
258630	3	32	TTT/3/T1T2/TT3/4S/S4/SS3/SS1/S2 t 0	e9-d8 e5-d6 c7xe5 a4-a5 a6xa4 a3xa5xc7xe9
17f686	3	32	TTT/TTT/TT1TT/TT1TT/T1S1S/SSS1S/S1SS1/SSS/SSS s 0	e5xc7 b6xd4 d3xd5 b8xd6xd4 c3xe5 a5xc3xc5
29b52c	3	32	TTT/TT1/TTT1T/T4/4S/S1T2/S3S/SSS/SSS t 0	a7-b6 a4-b4 c4xa4 a3xa5xa7xc5
3169b6	3	32	T2/3/S2TT/2T1T/T4/2SS1/3SS/1S1/3 t 0	c6-d6 d4-e5 e6xe4 e3xe5xc7 d7xb7 a7xc7
a418f0	3	32	TTT/3/TT2T/5/T1S2/S1S2/SSS2/S2/3 t 0	a5-b6 c5-d6 e7xc5 c4xc6xa6 a7xa5 a4xa6
9f1454	3	33	1TT/TT1/2T2/T2TT/2TTT/S2SS/S2SS/S2/SSS t 0	e5xc3 b2xd4xb6xd8 e9xc7 e4-e5 e6xe4 e3xe5xc5xe7
572e2d	3	33	2T/3/T3T/3T1/S2T1/1S2S/4S/1S1/3 t 0	d6-c6 e4-e5 c6-c7 e5xc5
c87c6a	3	33	3/3/2T2/2T1T/3S1/S2S1/5/3/3 s 0	a4-a5 e6-e5 d5-d6 c6xe6
aadc7d	3	33	2T/1TT/3TT/5/1T1S1/1S1SS/5/S1S/1S1 s 0	b4xb6 d8-c7 b6xd8xb8 d7-c7 b8xd6 e7xc5xe5xc3xa1xe1xc3
e33932	3	33	T1T/3/T2TT/T1T2/T1S2/2S1S/S1S1S/S1S/3 t 0	c6-d6 c5-b5 a5xc5 c4xc6xe6 e7xe5 e4xe6
aed652	3	33	TTT/3/4T/S3T/1T3/2S2/2S2/2S/S1S t 0	e7-d7 a6-a5 b5-c5 c4xc6
89fa8d	3	33	TTT/2T/4T/2TT1/SS2T/S4/S1S2/3/SSS s 0	c3-c4 d6-c5 b5xd5 e5xc5xc3
d3543b	3	33	2T/3/4T/2TT1/5/1S1S1/2S1S/3/3 s 0	c3-b3 c6-c5 d4xb6 d6-c6 b6xd6 e7xc5xa3xc3
64f5c3	3	33	3/3/T3T/1TT2/4S/S2S1/5/S2/3 t 0	b6-b5 a4-a5 c6-d6 e5xc7
8c900c	3	33	2T/3/T1TTT/1T2T/1T3/S1SS1/S1SSS/2S/3 t 0	c7-b7 a4-a5 b6-a6 a5xc5
1b4da2	3	33	3/2T/T3T/1T3/T1S2/1S1S1/S1S2/3/3 s 0	b4-a4 b6-b5 a4xa6 b5xd5xd3xb3 a3xc3 a7xa5
fbfcd5	3	33	3/1TT/3TT/1S3/1S3/2SS1/2S2/3/3 s 0	c3-b4 d8-c7 b6xd8xb8 d7-c7 b8xd6 e7xc5xc3xa5xc5xe3
ffd19a	3	33	3/3/T1TTT/T3T/T1S1S/4S/SS2S/3/2S t 0	d7-d6 e5-d4 d6xb4 b3xb5 a5xc5 d4xb6xd8
4555af	3	33	TTT/2T/1T1TT/4T/1T3/2S1S/S1S1S/S1S/SS1 t 0	b7-b6 c4-c5 b6xd4 e3xc5xa5
8cac99	3	34	3/T1T/2T1T/5/S1T1S/5/2S1S/S2/3 t 0	c7-c6 c3-d4 c5-c4 d4xb4
f9d0cf	3	34	3/3/2T1T/3T1/2S1T/1S3/1S2S/3/3 t 0	e5-d4 c5-d5 d6-c6 d5xd3
c1ae70	3	34	TTT/TTT/TTTTT/T1T2/T3S/S1S1S/SSS1S/SSS/SSS t 0	c6-d6 e5-e6 e7xe5 e4xe6xc6 c7xc5 c4xc6
5b2942	3	34	3/1TT/T1T1T/T1T2/S4/1S2S/S3S/3/S1S s 0	a5-b5 a6-a5 b4-b3 a5xc5
5bef12	3	34	TTT/TTT/2T2/TT1T1/TT2S/S4/SS1SS/S1S/SSS t 0	b6-c6 a4-b4 a5xc3 d2xb4xb6 c7xa5 e5xc7xc5
306820	3	34	3/T2/4T/T1T2/1S2S/5/S1S2/3/3 s 0	c3-b4 a6-a5 e5-e4 a5xc3
21c804	3	34	1T1/T2/T4/2T2/4S/1S1S1/5/1S1/3 t 0	c6-b6 b4-b5 b6xb4 d4-c5 b4xd6 e5xc7xa9xe9
8b13b9	3	34	3/1T1/S4/3T1/T3S/2S2/5/3/3 t 0	c8-c7 a7-b6 a5-a6 b6xd8
9fd079	3	34	1T1/T1T/T3T/T2T1/S4/4S/2S1S/S2/S1S t 0	a6xa4 c3-b4 a4xc4 e4-d4 c4xe4 e3xe5xc7xa9xe9xc7
97e1d5	3	34	2T/1TT/3TT/1S2T/5/2S2/3SS/S1S/1S1 s 0	e3-e4 d8-c7 b6xd8xb8 d7-c7 b8xd6 e7xc5xc3xa1xe1xc3xe3xe5
716461	3	34	TTT/TTT/2TT1/TTT2/T3S/S4/SSS1S/1SS/SSS t 0	b6-b5 c3-b4 a5xc3 d2xb4xb6xd6 d7xd5 e5xc5
74dce6	3	34	TTT/1TT/T3T/T2T1/1T3/S1SS1/S4/SSS/SSS t 0	c8-c7 a4-a5 a6xa4 a3xa5xc5 d6xb4 c4xa4
eaeeca	3	34	TTT/1TT/ST2T/4T/1S1S1/4S/1SS2/SS1/2S s 0	a7xc7 d8xb6xb4xd2 e1xc3 e6-e5 e4xe6 e7xe5xc5
c1abdd	3	34	3/TTT/T1T1T/S2T1/2T2/1S2S/S1S1S/3/SS1 t 0	a7xa5 c3-c2 a5xc3 c2xc4xc6xe6 e7xe5 e4xe6
5880a3	4	35	T1T/T1T/TT1TT/T1T2/T4/SSS1S/S1S1S/S2/SSS t 0	c6-d6 b4-b5 a5xc5 c4xc6xe6 e7xe5 e4xe6
69f0c8	4	35	T1T/2T/T3T/T1TT1/3S1/1SS2/S3S/S1S/S2 t 0	d6xd4 e3xc5xc7 d8xb6 b4-a5 a6xa4 a3xa5xc7
841964	4	35	T1T/1TT/4T/4T/T4/3SS/2S1S/S2/1SS s 0	e1-d2 a5-b4 c3xa5 e6-e5 e4xe6 e7xe5xc3xa1xe1xc3
dea3d1	4	35	TTT/TTT/TT1T1/TTT2/T3S/S4/SS1SS/SSS/SSS t 0	b6-b5 a4-b4 a5xc3 d2xb4xb6xd6 d7xd5 e5xc5
6b16f0	4	35	TTT/T1T/T3T/TTT2/T4/SS3/SS1TS/SSS/SSS t 0	a5xc3 b2xd4 d3xd5 a4-a5 a6xa4 a3xa5xc7xc5xe5
cee2f5	4	35	1TT/3/T3T/TT3/T4/S3S/SS2S/2S/S2 t 0	e9-d8 b3-b4 a5xc3xe1 a4-a5 a6xa4 a3xa5xc7xe9xa9
1c7c70	4	35	TTT/TTT/2TTT/TTT1T/5/S1S2/SSSSS/SSS/SSS s 0	e3-d4 c6-c5 c4xc6 c7xc5xe3
448d41	4	35	TTT/2T/1T2T/1T2T/5/4S/1SSS1/1S1/SSS t 0	a9-b8 e4-e5 e6xe4 d3-d4 e4xc4 c3xc5xa7xc7xa9
5a5f97	4	35	TTT/TTT/T1T1T/TTT2/S1T2/S1SS1/S1S1S/SSS/SSS s 0	d4-e4 c5-b4 a3xc5 b6xd4xb4 a4xc4 a6xa4
6e24b8	4	35	2T/3/T1TTT/T2TT/SS2T/S3S/1SS1S/SS1/1S1 s 0	e4-d4 e5-e4 e3xe5 e6xe4xc4 c3xc5 d6xb4xb6
e99231	4	35	1TT/3/1TT1T/T3T/SSSS1/5/2S2/S2/1SS s 0	a5xa7 c7-d8 a7xc7 d8xb6xb4xd6xd4 c3xe5 e6xe4
1702b1	4	36	T1T/3/TT1TT/2T1T/2S2/3S1/SSSSS/3/S2 s 0	c5xc7 d7-d6 c7xe5 e6xe4xc4xc2
16d8d6	4	36	TTT/TT1/TTTTT/T3T/S1S2/SS1T1/SS1SS/S1S/SSS s 0	d3xd5 c7-b6 a5xc7 b8xd6xd4xb6
6e0ae3	4	36	T1T/T2/T2TT/1T1TT/2S2/1SSS1/SSSSS/3/3 s 0	c3-d2 d6-d5 d4xd6 d7xd5xb5
584210	4	36	3/3/2T1T/5/T4/3T1/SS3/1S1/1S1 t 0	d4-c4 b3-c3 a5-b4 c3xa5
fec8ca	4	36	TTT/TTT/2T1T/T1T1T/5/S1S2/SSSSS/2S/SSS s 0	c3-b4 a6-a5 a4xa6 c6-b6 a6xc6 c7xc5xc3xa5
378975	4	36	T1T/3/T2TT/1T1TT/2S2/1SSS1/S2SS/S2/3 t 0	b6-a5 b4-a4 d6xb4 a4xa6 a7xa5 c4xa4xa6
3ec23b	4	36	1T1/T2/T1T1T/1T2T/5/3SS/SS2S/3/SS1 t 0	c7-b7 e4-e5 e6xe4xc4 b3-b4 c4xa4 a3xa5xc7xa9xe9
bf48a7	4	36	TTT/TTT/2TT1/T3T/5/S3S/1S2S/SSS/SSS s 0	b3-b4 e6-e5 e4xe6 d7-d6 e6xc6 c7xc5xa3xa5
71c4be	4	36	TTT/T1T/T3T/T3T/5/2S1S/S1S2/1SS/SSS t 0	a7-b6 e4-e5 e6xe4 c4-d4 e4xc4 c3xc5xa7xa5
191ffc	4	36	TTT/TTT/2T1T/T1TTS/4S/5/SSS1S/S1S/SSS s 0	b3-b4 d6-d5 e5xc5 c6xc4xc2 c1xc3 e7xe5
3d492e	4	36	TTT/TT1/T1T1T/T2T1/SS2T/S3S/SSSS1/S2/S1S t 0	e5xe3 d3-d4 e3xc5 b5xd5xd7xb7 a7xc7 a5xa7
b64f7c	4	36	TTT/TTT/STTT1/4T/1T2T/4S/S1SSS/1SS/SSS t 0	b5-c5 c3-d4 e5xc3 c2xc4xc6 c7xc5 a7xc7xe7xe5
a720d7	4	36	1T1/2T/2T2/T3T/5/1S2S/S1S2/3/1S1 t 0	c7-b7 e4-e5 e6xe4 c3-d4 e4xc4xa4 a3xa5xa7xc7xe9xa9
ddc5a9	4	36	2T/2T/2T2/1T1T1/3TT/SS3/SS3/1S1/1S1 t 0	e5-d4 b4-b5 b6xb4 a3xc5xe5xc3
003337	4	37	3/3/T3T/1TT2/4S/1S3/2S2/S2/3 s 0	b2-c2 e7-e6 e5xe7 c6-d6 e7xc5 b6xd4xb2xd2
866939	4	37	TTT/2T/T2T1/1TT1T/2T2/4S/TS1SS/SSS/SSS t 0	a3xc3 d2xb4xd6 d7xd5 e4-e5 e6xe4 e3xe5xc5xc7xa5
c8836b	4	37	2T/T2/T1T1T/2T2/5/S2S1/S3S/2S/1S1 t 0	c7-b6 d4-c5 c6xc4 a4-b4 c4xa4 a3xa5xc7xa9
fdaaea	4	37	TTT/TTT/TS1TT/T1T1T/T3S/S2SS/S2SS/SSS/SSS s 0	a3-b4 a5xa3xc5 d4xb6xd6 e6xc6 b2-c3 a7xc7
829386	4	37	3/3/T1T2/2TT1/2T2/5/SSS2/3/S2 t 0	d6-d5 a3-b4 c5xa3 c3-b2 a3xc3 b2xd4xd6xb6xd8
b91349	4	37	TTT/1T1/S1TT1/T3T/T4/4S/2S1S/S1S/SSS t 0	e6-e7 c3-b4 a5xc3 d2xb4 c7-b7 a7xa5
d0e32e	4	37	1TT/3/T1T2/1TT1S/T4/3S1/S2SS/S2/S2 t 0	c7-d6 a3-a4 a5xa3 d4-d5 d6xd4 e3xc5xc7xa5
351734	4	37	TTT/T2/T1T1T/TTT1T/3SS/1S2S/SSS1S/S2/S1S t 0	b6-a5 d5-d6 e7xc5 b4xd6xb6xd8 e9xc7 e5xe7
f05f57	4	37	TTT/T1T/T1T2/1TT1T/3S1/S4/SSSS1/S2/SSS s 0	d3-d4 e6-e5 d4-e3 e5xc5
d70973	4	38	TT1/2S/T4/1T1TT/3S1/2SS1/1S1S1/2S/3 s 0	d5xd7 e6-d6 d7xd5 b6-c7 d8xb6 a7xc5xc3xe3xc5xe5
673199	4	38	T1T/T2/T1TTT/T1T1T/T3S/SSS1S/S1S1S/S2/S1S s 0	b4-c5 a6-b6 a4xa6 b6xd4xb4xd2 e1xc3 a7xa5
d68969	4	38	TT1/TTT/T1T1T/T3T/2S2/STSS1/S3S/S1S/SSS s 0	c5-d5 b4-c5 d4xb6 a7xc5xe5
8ddcc4	4	38	TTT/TTT/T1TTT/TT2T/T1S1S/SS2S/SSS1S/SSS/SSS s 0	e3-d4 c7-d6 e5xc7 c8xc6xc4 c3xc5 a5xc3xe5xe3
815e3f	4	38	T1T/TTT/T1T1T/T3T/2T1S/S3S/SSS1S/S1S/S1S t 0	c7-c6 e5-d6 c6-c7 d6xb4
e0167e	4	38	2T/T2/TT1TT/4T/2S2/4S/S1SSS/2S/3 t 0	b7-b6 c5-c6 b6xd6 e4-e5 e6xe4 e3xe5xc7xa9
7f44f5	4	38	TTT/TTT/T1TTT/TT3/T1S1S/SSS2/SSS2/SSS/SSS s 0	c4-d4 b6-b5 b4xb6 a6xc6xc4xe4xe6 a4xa6 a7xa5
4d536e	4	38	TTT/TTT/1TTT1/TT3/T3S/S4/SS1SS/SSS/SS1 t 0	d7-d6 e5-d5 d6xd4 e3xc5xa7 c7-b6 a7xc5
9d3fc3	4	38	TTT/3/1T1TT/S1T2/5/1S2S/2SSS/S1S/3 s 0	e3-d4 c6-b6 a6xc6 d7-d6 c6xe6 e7xe5xe3xc5xa3
abf717	4	38	TTT/T2/T3T/5/2S2/1S1T1/S3S/2S/SS1 s 0	c5-b5 d4-c3 b4-b3 c3xe1
255035	4	38	T2/3/T1TTT/5/2S1S/1S1S1/S4/3/3 s 0	d4-d5 e7-e6 e5xe7 c7-b8 e7xc7 b8xd6xd4xb6
b50cac	4	38	T1T/2T/3TT/S1T1T/5/2S1S/S3S/2S/S1S s 0	e3-d3 c6-b6 a6xc6 e6-d6 c6xe6 e7xe5xe3xc3xc5
2a623c	4	38	S2/2T/4T/TT3/4S/5/T1S2/1S1/1S1 t 0	a6-a5 e5-d6 e7xc5 c3-b3 a3xc3 c2xc4xc6xa6xa4
1bb23e	4	38	T1T/T2/T1T1T/TT1TT/T3S/S1SSS/1SS1S/2S/S1S t 0	a5xa3 c4-c5 d6xb4 b3xb5xb7xd7 e7xc7 e5xe7
c3abe6	4	39	3/3/T1T1T/TT3/T4/S3S/SS2S/3/2S t 0	c7-d6 b3-b4 a5xc3 a4-a5 a6xa4 a3xa5xc7xe5
cbae68	4	39	3/3/TTTTT/T2T1/T4/S3S/SSSSS/3/2S t 0	b7-b6 c3-b4 a5xc3 d3-d4 c3xe5 e4xe6xc6xc8
b3e658	4	39	T1T/3/TTT1T/3T1/S4/3S1/S1S1S/3/1SS s 0	c1-c2 a7-a6 a5xa7 b7-b6 a7xc5 d6xb4xd2xb2
5d9a1d	4	39	3/2T/T4/T2S1/T4/S4/S1S2/3/3 t 0	a7-b6 c3-b4 a5xc3 a4-a5 a6xa4 a3xa5xc7xe9
6110d0	4	39	TT1/TT1/S1T2/4T/4T/5/S3S/2S/SSS s 0	a3-b4 e5-d4 e3xc5 c7-b7 a7xc7 c8xc6xc4xa4
830a96	4	39	T1T/3/TT2T/T3T/S4/SSS2/S1S2/S2/S2 s 0	c3-d4 b7-b6 a5xc7 a6-a5 a4xa6 a7xa5xc3xc5xe3
72d8e6	4	39	TTT/TTT/1TTTT/2TST/S1T2/2S1S/SS1SS/S1S/SSS t 0	c7xe5 c4-d4 e5xc3 d2xb4xd6xb6 b7xb5 a5xc5
c58e8b	4	39	1T1/2T/T2TT/T3T/5/1SSS1/4S/S2/1SS t 0	e6-d6 b4-a5 a6xa4 c4-b4 a4xc4xe4 e3xe5xc7xe9xa9
547b3e	4	39	3/3/T4/1T1T1/2T2/4S/S1S2/2S/3 s 0	c3-b4 c5-d4 e4xc4 b6-b5 b4xb6 a7xc5xc3xe1
8027fe	4	39	3/3/2TTT/1TT2/T4/3S1/SSS1S/3/2S t 0	b6-a7 a3-a4 a5xa3 b3-b4 a3xc5 d4xb6xd6xb8
e6ed83	4	39	3/3/T1TTT/1TT2/S2S1/SS3/S4/3/2S t 0	c6-d6 b4-b3 d6xd4 a5-a6 a7xa5 a4xa6xc6xc8
e8350b	4	40	TTT/TTT/TT1TT/TT2T/T1S1T/S1SSS/SSS1S/SSS/SSS s 0	b3-b4 b6-b5 b4xb6 b7xb5xd5xd3xb3 a3xc3 a5xa3
85ad36	4	40	T2/3/TTT2/4S/S2S1/1SS2/5/3/3 s 0	b4-b5 a7-a6 a5xa7 c7-b8 a7xc7 b8xd6xd4xb4xb6
b4ce7a	4	40	TTT/1TT/1T1T1/TT1T1/5/SS2S/SS2S/3/SSS t 0	d6-d5 a4-a5 a6xa4xc4 e4-d4 d5xd3 e3xc3xc5xa7xc7xe7
d09889	4	40	1T1/TTT/3TT/1S3/S1S2/2S2/5/1S1/S1S s 0	c5-c6 d8-c7 b6xd8 b8-a9 d8xb8 a9xc7xc5xc3xc1
a07787	4	40	1T1/2T/T1T1T/1TT2/3S1/SS3/S1S2/S2/S2 t 0	c7-b7 b4-b5 b6xb4xd2 b2-c3 d2xb4 a3xc5xc7xe9xa9
c70476	4	40	2T/3/2TTT/5/3SS/1S3/S4/3/3 s 0	b4-c5 e7-e6 e5xe7 c7-d8 e7xc7 d8xb6xd4xd6
a7138f	4	40	1S1/T2/4T/3T1/4T/1SS2/3T1/S1S/1S1 s 0	b2-c2 d3-c3 b4-a4 c3xe1xa1
6ce69a	4	40	2T/3/3TT/3TT/2T1T/S3S/S2SS/3/S1S t 0	e9-d8 d3-d4 e5xc3 e4-e5 e6xe4 e3xe5xc7xe9
61a87e	4	40	2T/T2/TT1TT/1T1T1/5/SS2S/S1S1S/3/1SS s 0	e4-e5 d6-c5 b4xd6 d7xd5 e5xc5 b6xd4xb2
334a09	4	41	TT1/3/TT1TT/T4/4S/S2S1/S1SSS/3/3 t 0	b7-b6 e5-e6 e7xe5 a4-a5 a6xa4 a3xa5xc7xe7
44eb91	4	41	2T/T2/T1T1T/4T/S3T/4S/S2SS/3/1SS t 0	c7-d6 d3-d4 e5xc3 e4-e5 e6xe4 e3xe5xc7xa9
ec0eaa	4	41	3/1T1/TT2T/T2T1/2T2/1S2S/SS1SS/3/2S t 0	c8-c7 b4-c4 c5xc3 d3-d4 c3xe5 e4xe6xc6xc8
1dcf2c	4	41	TTT/TTT/TT2T/TT2T/S2S1/SSS2/SS1S1/S1S/SSS s 0	a5xc7 b8xd6xd4 c4xe4 a6-a5 a4xa6 a7xa5xc3xe3xe5
ec9562	4	41	2T/3/T2TT/4T/T3S/2S1S/S2SS/3/3 s 0	d3-d4 d7-d6 e5xc7 e6-e5 e4xe6 e7xe5xc3xc5
20d70d	4	41	TTT/2T/T1T1T/T3T/1T3/2SSS/S1S1S/2S/SSS s 0	a3-a4 b5-b4 c3xa5 e6-e5 e4xe6 e7xe5xc3xc5
c22286	4	41	T1T/1T1/T2TT/4T/T1S2/1SSS1/S1SSS/3/3 t 0	a5-b6 c5-c6 b6xd6 d4-e5 e6xe4 e3xe5xc7xc9
980151	4	41	1T1/3/T1T1T/1T3/4T/SS3/S1S1S/3/S2 s 0	c3-d3 e5-e4 e3xe5 b6-a5 a4xa6 a7xa5xc3xe3
65086f	4	41	3/2T/T2TT/T3T/T1S2/S3S/SS2S/3/S2 t 0	d7-d6 c5-b5 a5xc5 e4-e5 e6xe4 e3xe5xc7xe9
c05f6e	4	41	T1T/2T/T1T1T/5/T4/1SS2/SSS1S/2S/3 s 0	c4-c5 a5-a4 a3xa5 c7-b6 a5xc7 d8xb6xd4xb2
feccc3	4	41	T2/1TT/T1T1T/TT3/4S/S4/S1S1S/2S/SS1 s 0	d2-c2 e7-e6 e5xe7 c7-d6 e7xc5 b6xd4xb2xd2
ce3392	4	41	T1T/3/T3T/T2T1/T4/1S2S/S1S1S/1S1/2S s 0	e4-e5 d6-d5 e5xc5 a5-a4 a3xa5 a6xa4xc4xc6
2e0039	4	41	2T/3/T3T/T3T/3T1/1SS2/SSS1S/3/3 s 0	c3-d3 d5-c5 c4xc6 a6-b6 c6xa6 a7xa5xc3 b3-b4 c3xa5
49fb20	4	41	TTT/T1T/T2T1/T1T2/3S1/S4/SSSS1/S2/SS1 s 0	d3-d4 c6-c5 d5xb5 a6-a5 a4xa6 a7xa5xc5xe3
5b244d	4	41	3/T2/5/1TT2/T3T/1S3/2S1S/S2/S2 t 0	b6-a6 b4-b5 a5xc5 c3-d4 e5xc3 b2xd4xb6xd6
0f3859	4	42	1T1/1TT/T1T1T/4T/4T/1S2S/S1S1S/2S/SS1 t 0	c7-d6 c3-d4 e5xc3xa5 e4-e5 e6xe4 e3xe5xc7xe9xa9
f3deb5	4	42	3/T2/TT2T/1TTT1/2T2/S2S1/SS1SS/3/S1S s 0	a1-b2 c5-c4 d4xb4 b6-a5 a4xa6 a7xa5xc3xa1
2b554a	4	42	T2/3/TTT2/4S/2S2/S1S2/2S2/3/3 s 0	a4-a5 a7-a6 a5xa7 c7-b8 a7xc7 b8xd6xb4xd4xb2
fa25e9	4	42	1T1/1T1/TT2T/5/T1S2/1S2S/S1S2/S2/3 s 0	e4-e5 a5-a4 a3xa5 b7-b6 a5xc7 c8xc6xc4xa4
83123f	4	42	T2/2T/TTT1T/T4/2S2/S4/S1S1S/2S/S2 t 0	c7-b6 c5-d6 e7xc5 a4-a5 a6xa4 a3xa5xc7xe9
e41b23	4	42	T1T/3/T1TTT/TT2T/4S/1SS1S/SSS1S/2S/3 s 0	c4-d4 c7-d6 e5xc7xa5 a6xa4xc4xc2 d2xb2 e6-e5 e4xe6 e7xe5xc3xa1
a196db	4	42	1TT/T2/TTTTT/4T/S4/3SS/S1S1S/S2/S1S s 0	c3-b4 a7-a6 a5xa7 e6-e5 e4xe6 e7xe5xc3xa5
b5880e	4	42	TTT/TT1/1T1T1/T3T/2S1S/5/SS1S1/S2/SSS t 0	e6xe4 c5-d4 e4xc4 b3-b4 c4xa4 a3xa5xa7xc7xe7
193396	4	42	3/3/T1T2/2T2/1S2T/2T2/S3S/2S/S2 s 0	b5-a5 c4-c3 d2xb4 e5-d4 e3xc5 c6xc4xa4xa6
a6ce83	4	42	TT1/3/T1T1T/4T/T3S/4S/SSS1S/2S/3 s 0	c3-d4 c7-d6 e5xc7 e6-e5 e4xe6 e7xe5xc3xe1
873284	4	42	TTT/TTT/1T1TT/T3T/2S1T/2S1S/2SSS/SSS/SSS s 0	e4-d4 d7-d6 c5-b6 b7xb5
87a29d	4	42	T2/1T1/TTTT1/T4/5/1S3/S1S1T/2S/SSS t 0	a6-a5 b4-b5 a5xc5 c3-d3 e3xc3 d2xb4xd6xb8xd8
6878c8	4	42	TTT/3/T2TT/2TT1/S4/1S2S/S3S/3/SSS t 0	c9-c8 b4-c5 c6xc4 e4-d4 c4xe4 e3xe5xc7xc9
c74672	4	42	3/2T/T3T/T4/T1T1S/S4/S1S1S/3/S2 t 0	d8-c7 a3-b3 a5xa3 c3-b2 a3xc3 b2xd4xb6xd8
a97bed	4	42	2T/3/TTT1T/2T2/S3S/SS3/S1S2/3/3 s 0	c3-d4 a7-a6 a5xa7 b7-b6 a7xc5 c6xc4xe4xe6
5c33cb	4	42	S1T/1TT/2TTT/5/2S2/1SS2/S1S2/3/1S1 s 0	b4-b5 c7-b6 c5xa7 c8-b8 a9xc7 d8xb6xb4xd4xb2
56f371	4	42	TTT/TTT/T1T1T/1TT2/4S/SS3/SS2S/SS1/SSS t 0	c7-d7 e5-e6 e7xe5 b4-b5 b6xb4 a3xc5xc7xe7
4c4a9d	4	42	T2/2T/TT1TT/4T/T1S2/2S1S/SSSSS/3/3 t 0	b7-b6 c5-c6 b6xd6 e4-e5 e6xe4 e3xe5xc7xe9
59c08e	4	42	3/T2/T3T/1TT2/T1T2/4S/SSS1S/3/1SS t 0	b8-c7 a3-a4 a5xa3 c3-d2 a3xc3 d2xb4xd6xb8
0c6e92	4	42	T1T/1T1/2T1T/2TT1/S3T/1S3/SS3/2S/SSS s 0	b3-c3 e5-d4 c3xe5 d6-d5 e5xc5 c6xc4xa4xa6
16bf21	4	42	3/1S1/5/1T3/5/T1S2/4T/3/1S1 s 0	c1-c2 e3-d3 c8-c7 b6xd8
d81723	4	43	3/T2/TTT1T/2TT1/2T2/SS2S/SS2S/3/S1S s 0	a1-b2 c5-c4 b4xd4 d6-e5 e4xe6 e7xe5xc3xa1
ae3f31	4	43	3/2T/T1TTT/2TTT/4S/S3S/SS2S/S2/2S s 0	b3-b4 d6-d5 e5xc5 c6xc4 b4xd4 e6-e5 e4xe6 e7xe5xc3xa1
07fbeb	4	43	TTT/2T/T1T2/T1T2/S2S1/1S3/1SS2/S2/SSS s 0	a5-b5 a6-a5 b4-a3 a5xc5xe5
e2c0bc	4	43	1T1/3/T1T1T/TT3/4S/1S3/S3S/S2/S2 t 0	c9-c8 e5-d6 c7xe5 b4-a5 a6xa4 a3xa5xc7xc9
d5073f	4	43	T2/2T/TT1TT/T3T/2S2/S4/S3S/S1S/S1S t 0	b7-b6 c5-d6 d7xd5 a4-a5 a6xa4 a3xa5xc7xe9
5ee51c	4	43	TTT/TTT/TTTTT/2T2/2S2/SSS1T/SSS2/SSS/SSS t 0	e7-e6 c5-d6 c7xe5 c4-d4 e4xc4 c3xc5xc7xe7
801613	4	43	3/2T/2T1T/1TT2/T3S/5/S1S1S/S1S/3 s 0	c3-d4 a5-a4 a3xa5 b6-b5 a5xc5 c6xc4xe4xe6
8f9838	4	43	T2/3/T1T1T/3TT/S3T/4S/S1S1S/3/S1S t 0	c7-c6 c3-d4 e5xc3 e4-e5 e6xe4 e3xe5xc7xc5
78a353	4	43	T1T/3/TT1TT/TT2T/S4/SS1S1/SSS1S/2S/3 s 0	a5xc7 d7-d6 c7xe5 e6xe4xc4xc2 d2xb2 a6-a5 a4xa6 a7xa5xc3xa1
a64374	4	43	T1T/T1T/S2TT/3TT/2T2/S2S1/S1S1S/2S/S1S t 0	c5-b5 a7-b6 b5xb7 d4-e5 e6xe4 e3xe5xc7xa7
cbab00	4	43	TTT/TTT/T1TT1/TT3/TT3/SS3/SSS1S/SSS/SSS t 0	c7-d6 c3-d4 a5xc3xe5 a4-a5 a6xa4 a3xa5xc5xe7xc7xa5
d6159b	4	43	3/3/T1T1T/2TT1/S1T2/S3S/S4/2S/1S1 s 0	a5-b4 c5-c4 b4xd4 d6-e5 e4xe6 e7xe5xc3xe1xa1
009d33	4	43	T1T/3/TTTTT/T3T/S1S2/S2S1/SSS1S/2S/3 s 0	c3-d3 c7-b6 a5xc7 d7-d6 c7xe5 e6xe4xc4xc6
fd2c70	4	43	S1T/3/2TTT/T4/4S/1SS1S/2S2/3/3 s 0	b4-b5 e7-e6 e5xe7 c7-d8 e7xc7 d8xb6xb4xd4xb2
004c46	4	44	TTT/TTT/TTTTT/T4/4S/STSS1/SS2S/SSS/SSS s 0	b3xb5 e7-e6 e5xe7 a6-a5 a4xa6 a7xa5xc5xc3xe5
844a0c	4	44	TTT/TT1/T2TT/1TTST/2T2/4S/SSSSS/SSS/1SS t 0	d7xd5 a3-b4 c5xa3 e4-e5 e6xe4 e3xe5xc5xc7xa5
7b8bc2	4	44	T1T/TTT/T1TTT/T3T/T1S2/S1SS1/S1S1S/SS1/SSS s 0	c3-d2 a5-b4 c2-c3 b4xd6
929646	4	44	3/3/T1T1T/1TT2/4S/T2S1/T2SS/2S/1SS s 0	d2-c3 a4-b4 c3xa5 b6-b5 a5xc5 c6xc4xe4xe6
5074e7	4	44	1T1/TT1/T2TT/4T/T3S/4S/S1S1S/S1S/1S1 s 0	c3-d4 d7-d6 e5xc7xa9xe9 e6-e5 e4xe6 e7xe5xc3xa1xe1xc3
f4dd34	4	44	1T1/3/TTT2/T1T2/1S1SS/2SSS/2S2/3/3 s 0	d4-c5 c6-b6 c5-d4 b6xb4xd2
a8a6cb	4	44	3/3/TT1TT/T1T2/T3S/S1S2/S3S/3/1SS t 0	b7-b6 c4-b4 a5xc3 a4-a5 a6xa4 a3xa5xc7xc5
78277d	5	45	2T/T2/T1T1T/TT1TT/2S2/1S1SS/SSSSS/3/3 t 0	b8-a9 c5-c6 c7xc5 b4-a5 a6xa4 a3xa5xc7xe5
b274c3	5	45	TTT/TTT/TT3/TTTST/5/S3S/SS1SS/SS1/SSS t 0	e6-e7 d6-c7 b7xd7 a4-a5 a6xa4 a3xa5xc7xc5
f75986	5	45	TTT/TTT/STT1T/4T/4S/2S1S/T1S1S/S1S/SSS s 0	e5-d4 a3-b3 c3xa3 e6-e5 e4xe6 e7xe5xc3xc5
ea0778	5	45	TTT/T1T/1TTTT/TT2T/S4/SSSSS/1S3/SSS/SSS s 0	a5xa7xc5 b7-b6 c5xa7 e6-e5 e4xe6 e7xe5xc3xa3xa5xc3xc5
3f6bac	5	45	3/2T/2TTT/4T/S1T1S/4S/S1S1S/3/3 s 0	c3-b4 e7-d6 e5xe7 c5-c6 e7xc5 c6xc4xa4xa6
09b783	5	45	3/2T/T1T1T/2TT1/S2T1/S4/S1S1S/2S/S2 s 0	a4-b4 d5-d4 c3xe5 d6-d5 e5xc5 c6xc4xa4xa6
d0882a	5	45	TTT/TTT/TTT1T/2TT1/4S/5/SSSSS/SSS/SSS t 0	c6-c5 e5-e6 e7xe5 c3-d4 e5xc3 c2xc4xc6xe6
6c5e80	5	45	T2/T2/TTT1T/TT2T/5/S2S1/SS1SS/1SS/2S t 0	c7-d7 a4-a5 a6xa4 a3xa5xc7 b8xd6 d4-e5 e6xe4 e3xe5xc7
2cbe85	5	45	2T/3/T2TT/5/T1S1T/1S3/SSSS1/3/3 t 0	d7-d6 a3-a4 a5xa3 c5-c4 a3xc5 c4xc6xe6xe4
7c5d14	5	45	1T1/2T/TTTST/2T2/T4/1S2S/S1S1S/S1S/S2 s 0	e3-d4 c6-d6 d7xd5 a5-b5 b4xb6 a7xc5xe3xe5xc5
e38328	5	45	3/3/TTT1T/T1TT1/S4/1S2S/SS2S/3/S2 s 0	a3-a4 a7-b6 a5xa7xc5 c6xc4 b4xd4 d6-e5 e4xe6 e7xe5xc3xa3xa5
bcfb7f	5	45	3/T1T/TTT1T/3T1/5/2T1S/SS2S/SS1/S1S s 0	e3-d4 c4-c3 c2xc4 d6-e5 e4xe6 e7xe5xc3xc5
963225	5	45	T1T/1T1/S1T1T/3T1/S1S2/1SSSS/5/3/3 s 0	c5-b6 d6-e5 b6xd8xb8 a9xc7 e4xe6 e7xe5xc3xc5xa3
708074	5	45	TTT/T1T/1T3/T1TT1/3TS/S4/S3S/S1S/SSS t 0	d6-c5 a4-b4 a6-a7 b4xd6xd4
a7a241	5	45	TTT/TTT/3T1/1TTTT/4T/S1S1S/SS1SS/2S/SSS t 0	b6-b5 c4-d4 e5xc3 d2xb4xb6 c6xa6 e4-e5 e6xe4 e3xe5xc7xe7
3e5e28	5	45	TTT/TTT/1TTT1/T4/TT3/S2S1/SSSSS/S2/SSS t 0	c7-d6 c3-b4 a5xc3xe5 a4-a5 a6xa4 a3xa5xc5xe7xc7xa7
dd2c11	5	45	STT/3/T1T1T/3T1/S4/S1SS1/2S2/1S1/3 s 0	d4-e4 a7-a6 a5xa7 c7-b6 a7xc5 d6xb4xd4xb2xd2
e93e1e	5	46	2T/3/TTTTT/1TTT1/5/S3S/SS2S/S2/SSS s 0	b3-b4 b6-a5 a4xa6 a7xa5xc3 b2xd4 d6-e5 e4xe6 e7xe5xc3
ff367d	5	46	TTT/TT1/TTT1T/T2T1/S4/S2S1/SS2S/S1S/SSS t 0	c7-c6 a5-b6 b7xb5 a4-a5 a6xa4 a3xa5xc5xc7xe5
94d703	5	46	T1T/2T/T2TT/T2T1/5/STS1S/SS2S/S2/S1S s 0	b3xb5 a6-a5 a4xa6 a7xa5xc5xc3 b2xd4 d6-e5 e4xe6 e7xe5xc3
b24ec4	5	46	3/3/TTTTT/TTT2/4S/S2S1/S1S1S/3/S1S t 0	c6-c5 e5-e6 e7xe5 c3-d2 e5xc3 d2xb4xd6xb8
486d89	5	46	TTT/T1T/TT2T/T1TT1/5/S2SS/SSS1S/2S/SSS s 0	c3-d3 d6-e5 e4xe6 e7xe5xc3 d2xb4 a6-a5 a4xa6 a7xa5xc3
b3d5f0	5	46	3/2T/TT1TT/T2T1/T4/S3S/SS1SS/3/S1S t 0	d8-c7 a4-b4 a5xc3 d3-d4 c3xe5 e4xe6xc6xc8
f52e9f	5	46	T1T/T2/T2TT/TT2T/4S/1SS1S/S1S1S/S2/S2 s 0	c4-d4 d7-d6 e5xc7xa5 a6xa4xc4xc2 b2xd2 e6-e5 e4xe6 e7xe5xc3xe1
37ca33	5	46	TTT/T1T/TTT1T/4T/2T2/SS2S/SS1SS/2S/SSS t 0	c7-d6 b4-b5 c5xa5 a4xa6 a7xa5 e4-e5 e6xe4 e3xe5xc7xa7
69a0de	5	46	3/T2/T1T1T/2T1T/2S2/T1SS1/2SSS/2S/3 t 0	c6-d6 c5-b6 c7xa5 d4-e5 e6xe4 e3xe5xc7xa9
1e39b9	5	46	TTT/T2/T1T1T/5/S1S1T/1SS2/1SS2/1S1/SS1 s 0	b4-b5 a7-a6 a5xa7 c7-b7 a7xc7 b8xd6xb4xd4xb2xd2
215b7a	5	47	T1T/3/TT2T/1T1TT/2S2/1SSS1/SSS1S/3/3 s 0	c3-d2 b6-b5 c5xa5 d6-d5 d4xd6 e7xc5xc3xe1
51379b	5	47	TTT/2T/T1T1T/3TT/T3S/2SSS/S1S1S/3/SSS s 0	c3-b3 c7-b6 e5xc7 e6-e5 e4xe6 e7xe5xc3xc5
b764d8	5	47	TTT/TTT/T1T1S/TT3/S3S/S4/2S2/SSS/SSS s 0	c3-d4 b6-b5 a5xc5 c7-d7 e7xc7 c8xc6xc4xe4xe6
07bafe	5	47	3/3/TTTTT/2TT1/2T1S/SS2S/S3S/3/S1S s 0	a1-b2 c5-d5 e5xc5 c6xc4 b4xd4 d6-e5 e4xe6 e7xe5xc3xa1
c7d86f	5	47	TTT/TTT/1TT2/T2T1/TT2S/S4/S1SSS/S1S/SSS t 0	b7-b6 a3-b3 a5xa3 e5-d5 d6xd4 e3xc5xa5xa7xc5
bb71f3	5	47	3/3/5/3S1/T3T/5/1S2T/S2/3 s 0	d6-c5 e5-d4 c5-c6 d4-c3 b3xd3 e3xc3xa1
e09264	5	47	3/2T/T1T1T/2TT1/2T1S/SS2S/S4/3/S1S s 0	e1-d2 c5-d5 e5xc5 c6xc4 b4xd4 d6-e5 e4xe6 e7xe5xc3xe1
33c99f	5	47	TTT/TTT/TT2T/4T/TS3/2S1S/S2SS/S1S/SSS s 0	b5-c5 a5-a4 a3xa5 b7-b6 a5xc7 d8xb6xd4xb4
44b114	5	47	T1T/2T/T2TT/T2T1/1T2S/S1S2/S1S1S/S2/S1S t 0	d8-c7 e5-e6 e7xe5 a4-a5 a6xa4 a3xa5xc5xe7
1efecc	5	47	3/3/T1T2/1T3/T3T/1S3/S1S1S/3/2S t 0	e5-d4 c3xe5 a5xc3 e3-d4 c7-d8 d4xb2
62576e	5	47	T1T/1TT/T2TT/T3T/2T2/S3S/SS1SS/1S1/SSS s 0	b3-b4 c5-d4 e4xc4 a6-a5 a4xa6 a7xa5xc3xc5
909d6c	5	47	2T/2T/T1T1T/TTT2/T3S/SS1S1/S1S1S/3/SS1 t 0	c7-d7 c3-b2 a5xc3 a4-a5 a6xa4 a3xa5xc7xc5
db274b	5	47	T1T/2T/T1TTT/TT1T1/T4/S2SS/SSS1S/S1S/S1S t 0	b6-b5 c3-b4 a5xc3xe5 e4xe6xc6xc8 d8xb8 a4-a5 a6xa4 a3xa5xc5
2c7e07	5	47	TTT/TTT/TTT1T/2T1T/S2SS/4S/S1S1S/S1S/SSS t 0	c7-d7 a5-a6 a7xa5 d5-d6 d7xd5 e5xc5xc7xa7
3cf283	5	48	3/3/1T3/5/S4/1T3/T1S2/3/S2 s 0	c3-d4 b4-a4 a5-b5 a4-b4 b5xb3 a3xc3xe5
e022a6	5	48	3/3/T1T1T/2TT1/S1T2/1S3/S3S/S2/1S1 s 0	b2-c3 c5-d4 c3xe5 d6-d5 e5xc5 c6xc4xa4xa6
47e3c8	5	48	TTT/1TT/T1T1T/T1T2/TT2S/S3S/SS1SS/S2/SSS t 0	c6-d6 e5-e6 e7xe5 e4xe6xc6 c7xc5 a4-b4 a5xc3 b2xd4xb6xb4
e23837	5	48	T1T/TTT/TTT1T/T4/2S2/S1S1T/SS1S1/S1S/SSS s 0	d3-e3 c8-c9 e3xe5 c7-d6 e5xc7 b8xd6xb4xd4
c1d0b0	5	48	TTT/TTT/2TTT/T1TTT/4S/2SSS/SS2S/SSS/SSS s 0	b3-b4 d6-d5 e5xc5 e6-e5 e4xe6 e7xe5xc3xa5
a010f3	5	48	1TT/T2/TTTTT/1TTTT/S1T1S/4S/S1SSS/SSS/SSS s 0	c3-d4 c5-c4 d4xb4 d6-d5 e5xc5 c6xc4xa4xa6
5d89b8	5	48	TTT/T1T/2TT1/TT2T/TT3/SS2S/SSS1S/S2/SSS t 0	e6-d6 c3-d4 a5xc3xe5 e4xe6xc6xc8 c9xc7 a4-a5 a6xa4 a3xa5xc5xa7
f12925	5	48	T1T/T1T/T2TT/T3T/T4/2SSS/S1S1S/S1S/1SS s 0	c4-c5 a5-b4 c3xa5 a6xa4 a3xa5 e6-e5 e4xe6 e7xe5xc3xa1
df386a	5	48	T1T/T2/T1T1T/TTT1T/4S/SS2S/S1S1S/2S/S1S t 0	e9-d8 e5-d6 c7xe5 b4-b5 b6xb4 a3xc5xc7xe9
3f45e7	5	48	2T/T1T/T1T1T/TT1TT/4S/SS2S/S3S/S1S/S1S t 0	d6-c6 e5-d6 c7xe5 b4-b5 b6xb4 a3xc5xc7xa9
347290	5	48	T1T/T1T/T3T/T3T/S3T/S2S1/S1S1S/S2/1SS s 0	c1-c2 e5-e4 e3xe5 e6xe4xc4 c3xc5 a6-b6 a5xc7 d8xb6xd4
014181	5	48	3/3/TT1T1/1TTTS/2T2/S4/S1S1S/S2/1S1 t 0	d7-e7 e3-d4 e7xe5 a4-a5 c5xe3 a5xc7xc5xe7
f505bf	5	48	TTT/TTT/T1T1T/T3T/TT2S/S3S/SS1SS/S1S/SSS t 0	c7-c6 e5-d6 e7xc5 a4-b4 a5xc3 d2xb4xb6xd6xb4
951e88	5	49	TTT/TT1/TT1TT/T2T1/5/SSS2/S1S2/SSS/SSS s 0	a3-b3 d6-c5 c4xc6 a6-b6 c6xa6 a7xa5xa3xc5
fab2bb	5	49	TTT/TTT/5/T1TTT/1T1TT/1S2S/S1SSS/SSS/SSS t 0	b5xb3 c3-d4 e5xc3 d2xb4 b3xb5 e4-e5 e6xe4 e3xe5xc7xc5xa5xa7
7e717c	5	49	1TT/T2/T1T1T/1T1TT/S4/3SS/2S1S/2S/SSS s 0	a1-b2 b6-b5 a5xc5 d6xb4 c3xa5 e6-e5 e4xe6 e7xe5xc3xa1
43eb5e	5	49	T1T/2T/T1T1T/T2T1/5/1S1S1/S1S1S/S2/SS1 t 0	c7-c6 d4-d5 d6xd4 e3xc5xc7 d8xb6 b4-a5 a6xa4 a3xa5xc7
2054a8	5	49	TTT/TTT/T1T1S/T4/ST3/S2SS/3S1/1SS/SSS s 0	a5xc5 c7-d7 e7xc7 c8xc6xc4 d4xb4 a6-a5 a4xa6 a7xa5xc3xe3xe5
7a2b1d	5	49	TTT/TTT/1T1TT/T1TTT/S1T1T/1S2S/SSSSS/SSS/SSS t 0	a6xa4xc4 c3-d4 e5xc3 d2xb4xd4xb6 c6xa6 e4-e5 e6xe4 e3xe5xc7xa7xa5
cbca3a	5	49	T1T/2T/T1TTT/T2TT/T4/SSS1S/S1SSS/3/SSS t 0	a7-b6 a3-b3 a5xa3xc5 c4xc6xc8 d8xb8 e4-e5 e6xe4 e3xe5xc7xa5xa7
3c4950	5	49	1TT/TT1/T1T2/TT3/4T/SS1S1/S1S1S/3/SSS t 0	c8-d8 d4-d5 e5xc5 b4xd6 c7xe5 a4-a5 a6xa4 a3xa5xc7xa9
d3f7b8	5	49	TTT/T1T/T1TT1/TT2T/2S2/S1SS1/SS3/S1S/SSS s 0	a4-b4 e6-d6 c5xe7 b6-b5 b4xb6 a7xc5xc3xe5
767899	5	49	TTT/2T/S1T1T/4T/4S/4S/T3S/S1S/1SS s 0	b2-c3 c7-b6 a7xc5 e6-d6 e5xc7 d8xb6xd4xb2
596c84	5	49	TTT/TTT/T2TT/TTT2/T2SS/SS3/SSS2/SSS/SSS s 0	b4-b5 b6xb4 b3xb5 a5xc5 d5xb5 a6-a5 a4xa6 a7xa5xc5
d3af05	5	50	2T/3/T2TT/TT1TT/2S2/1SS2/S1S1S/S2/2S s 0	c3-d4 d6-d5 c5xe5 e6xe4 e3xe5 b6-b5 b4xb6 a7xc5xc3xa1
558dd1	5	50	TTT/TTT/T1T2/TTT2/T3S/SS3/S1SS1/SSS/SSS t 0	c7-d7 b4-b5 a5xc5 a4-a5 a6xa4 a3xa5xc7xe7
2ca41d	5	50	TTT/TTT/T1T1T/T1TTT/2S2/S1S2/SSS1S/SSS/SSS s 0	c3-b4 d6-d5 c5xe5 e6xe4 e3xe5 a6-a5 a4xa6 a7xa5xc3xc5
a5533a	5	50	2T/T1T/T1TTT/TTT2/2T2/S1S1S/SSS1S/S1S/S1S s 0	b3-b4 c5-d4 c3xe5 a6-a5 a4xa6 a7xa5xc3xc5
751adf	5	50	T2/1TT/T3T/2T2/S4/2SS1/S3S/2S/3 t 0	d8-c7 a5-a6 a7xa5 a3-a4 a5xa3 c4-b4 a3xc5 d4xb6xd6xb8xd8
07ffcf	5	50	TT1/2T/T3T/1T2T/5/3S1/SSS2/S1S/S2 t 0	a9-b8 d4-e5 e6xe4 c3-d4 e4xc4 b3-b4 c4xa4 a3xa5xc7xa9xe9xc7
456cd6	5	50	TTT/TTT/T1TTT/2T1S/4S/1S3/S1SSS/1SS/S1S t 0	c7-b6 e5-d4 e7xe5 b4-b5 b6xb4 a3xc5xc7xe7
811912	5	51	TTT/TTT/1T1TT/T1TTT/T3T/SSS1S/SS1SS/SSS/SSS t 0	a5xc3xc5 d3-d4 e5xc3 b2xd4xb6 b7xb5 e4-e5 e6xe4 e3xe5xc7xc5xa5xa7
449843	5	51	TTT/TTT/T1T1T/TT1T1/S1T2/S2SS/SSSSS/1SS/1SS s 0	e4-e5 a7-b7 a5xa7 c5-c6 a7xc5 c6xc4xe4xe6
7d3389	5	51	TTT/TTT/2TTT/2T2/3S1/1S2S/S3S/SS1/SSS t 0	e7-e6 b4-c5 c6xc4 e4-d4 c4xe4 e3xe5xe7 c7-b7 e7xc7xa7
d97d1c	5	51	3/3/T1TTT/1TTT1/2T2/SS1SS/S1S1S/3/S2 t 0	c7-b7 c3-c4 c5xc3xa5 a4xa6 a7xa5 d4-d5 d6xd4 e3xc5xa7xc7xc5
f1ee13	5	51	TTT/T1T/T1TTT/T1T1S/4S/SS3/SS2S/S1S/S1S t 0	c7-b6 e5-d5 e7xe5xc5 b4xd6 c6xe6 a4-a5 a6xa4 a3xa5xc7xe7xe5
5ca777	5	51	T2/T2/T1T1T/T3T/4T/SSS2/SSS1S/S2/3 s 0	c4-c5 e5-d4 c3xe5 e6xe4 e3xe5 a6-a5 a4xa6 a7xa5xc3xa1
9ea141	5	52	T1T/3/T1T1T/1T2T/T1S2/1SSS1/SSS1S/3/3 t 0	c7-d6 c5-b5 a5xc5 c4xc6xa6 a7xa5 d4-e5 e6xe4 e3xe5xc7
d1907e	5	52	TTT/1TT/T2T1/T2T1/TT3/S4/SSS1S/S1S/SSS t 0	d6-d5 c3-b4 a5xc3 b2xd4xd6 d7xd5 a4-a5 a6xa4 a3xa5xc5xe5
109989	5	52	T1T/TT1/T1T1T/TT2T/3TT/S3S/SSSSS/S1S/S1S t 0	b6-b5 c3-d4 e5xc3 d2xb4xb6xd8 e9xc7 e4-e5 e6xe4 e3xe5xc5
95e680	5	52	TTT/TTT/T2T1/2T2/2T2/T1SS1/1SS1S/SSS/SSS t 0	c6-c7 c4xc6 c7xc5 d4xb6 a7xc5 b3-a3 d7-e7 a3xa5
173bb5	5	52	TTT/TTT/T1TTT/2TST/S1T2/4S/SS1SS/SSS/SSS t 0	d7xd5 a5-a6 a7xa5 b3-b4 a5xc3 b2xd4xb6xd6xd4
26ab89	5	52	2T/3/T1TTT/T2TT/T4/S1SS1/SSSSS/2S/3 t 0	e9-d8 a3-b4 a5xa3xc5 c4xc6xc8 d8xb8 d4-e5 e6xe4 e3xe5xc7xa9
1993ba	5	53	T2/2T/T2TT/1T2T/T1S2/1SSS1/SSS1S/3/3 t 0	d7-d6 c5-b5 a5xc5 c4xc6xa6 a7xa5 d4-e5 e6xe4 e3xe5xc7xe9
8af457	5	53	TTT/T2/T3T/TTT1T/T3S/SS2S/SSS1S/S1S/2S t 0	e9-d8 b4-b5 a5xc5 a4-a5 a6xa4 a3xa5xc7xe9
821daf	5	53	TTT/TTT/TTT1T/T1TST/S1T2/S3S/S1SSS/SSS/SSS t 0	c7xe5 a5-b6 b7xb5 c3-d4 e5xc3 d2xb4xb6xd6xb4
f40886	5	53	1T1/2T/5/1T2T/T4/1S1S1/S1S1S/3/3 t 0	d8-c7 b4-c5 b6-b7 c5-b5 a5xc5 d4xb6xd8
8aa82f	5	53	TTT/TTT/T1T1S/TT1T1/S4/SS1S1/3SS/SS1/SSS s 0	e7xc5 c7-b7 a5xc7 c8xc6xc4xe4 e3xe5 a6-a5 a4xa6 a7xa5xc3xe3
d5b00c	5	53	TTT/TTT/T1T1T/4T/T1S1T/3SS/2SSS/SSS/SSS s 0	c5-c4 c7-d6 c4-b4 d6-d5 d4xd6 e7xc5xa3
5ffbdf	5	53	1TT/TT1/T3T/T2T1/5/1S2S/2S1S/S1S/SS1 t 0	e9-d8 b4-a5 a6xa4 c3-b4 a4xc4 e4-d4 c4xe4 e3xe5xc7xa9xe9xc7xc9
c23f72	5	53	3/3/T1TTT/1TTT1/2T2/SS1S1/SS2S/S1S/3 s 0	b2-c3 c5-c4 c3xc5 c6xc4xe4 e3xe5 b6-a5 a4xa6 a7xa5xc3xe1
23c095	5	53	3/3/T1TTT/1TTT1/2T2/SS1S1/SS1SS/2S/3 s 0	d2-c3 c5-c4 c3xc5 c6xc4xe4 e3xe5 b6-a5 a4xa6 a7xa5xc3xe3
ad4171	5	53	3/TT1/TT1TT/T1T2/4S/1S3/SSS1S/S1S/3 t 0	b8-c7 e5-e6 e7xe5 e3-e4 e5xe3 c3-d4 e3xc5 b4xd6xb6xd8xb8
18612b	5	53	2T/2T/T2TT/1T1TT/2S2/1SS2/S1S1S/2S/S2 s 0	c3-d4 d6-d5 c5xe5 e6xe4 e3xe5 b6-b5 b4xb6 a7xc5xc3xe1
7eb458	5	53	TTT/1TT/1TT2/T1TT1/TT2S/S4/SS2S/SSS/SSS t 0	a9-b8 a4-b4 a5xc3 d2xb4xb6 b7xb5 e5-d5 d6xd4 e3xc5xa5xa7
f59208	5	54	TTT/T2/TTT1T/4T/S2TS/2SSS/1S2S/S2/SSS s 0	e5xc5 c7-b6 a5xc7 b8xd6xb4 c4xa4 e6-e5 e4xe6 e7xe5xc3xa3xa5
ce9228	5	54	1TT/T1T/T3T/1T1T1/4S/S3S/S1S1S/3/S1S t 0	d6-c5 e5-d6 c5-c6 a4-a5 c6xe6 a5xc7xa9
35fe44	5	54	TTT/TTT/TT1TT/2TTT/S3S/1S1SS/SS1SS/S1S/S1S s 0	e5xc7xc5 b7-b6 a5xc7 c8xc6xc4xa4 a3xa5 e6-e5 e4xe6 e7xe5xc3xa3
b22128	5	54	TTT/T2/T1T1T/3T1/T1T2/T3S/SS1SS/SSS/SSS s 0	d3-d4 a5-b6 a3xa5 d6-e5 e4xe6 e7xe5xc3xa3
32d3ef	5	54	T2/2T/T1T1T/T2TT/T4/SS1SS/S1S1S/3/1SS t 0	c7-d7 b4-b5 a5xc5 d4xb6 a7xc5 e4-e5 e6xe4 e3xe5xc7xe9
61b155	5	55	TTT/TTT/T1TTT/T1TTT/T3S/SS1SS/SSS1S/SSS/SSS t 0	a7-b7 b4-b5 a5xc5 d4xb6 b7xb5 e5-d5 d6xd4 e3xc5xa5xa7
a63a35	5	55	TTT/TTT/TTTTT/T2TT/T1S2/1SSSS/S1SSS/SSS/SSS t 0	b7-b6 c5-b5 a5xc5 c4xc6 c7xc5 b4-a5 a6xa4 a3xa5xc7xe5
522762	5	55	1TT/1TT/TTT1T/T3T/S3T/S2S1/S1SSS/S1S/1SS s 0	b2-c2 e5-e4 e3xe5 e6xe4xc4 c3xc5 c7-b6 a5xc7 c8xc6xc4
416e74	5	55	TTT/3/1TTTT/1T3/5/1S2S/S2S1/2S/SSS s 0	a3-a4 b6-a5 a4xa6 c7-b6 a6xc6 d7-d6 c6xe6 e7xe5xe3xc3xa5
b7bf0b	5	56	T1T/3/T2TT/1T1TT/2S2/1SSSS/S1S1S/3/3 t 0	b6-a6 c5-b6 a7xc5 d4xb6 a6xc6 e4-e5 e6xe4 e3xe5xc7xc5
e53e76	5	56	TTT/TTT/2TTT/2TTT/1T2S/2S1S/SS1SS/SSS/SSS t 0	b5-c5 c4-d4 c5-b5 d4-d5 d6xd4 e3xc5xa5
1de0da	5	56	T1T/2T/TTTTT/1TT2/2T2/S1SSS/S1S1S/S1S/S1S t 0	c7-d6 c3-b4 c5xc3xa5 a4xa6 a7xa5 d4-d5 d6xd4 e3xc5xa7xc7xc5
04d3f5	5	57	TTT/T2/T1T1T/1TT1T/4T/1SS1S/SSSSS/3/SSS s 0	b4-a5 b6-b5 a5xc5 e6-d6 e4xe6 d6xb4xd4xb2 a1xc3 e7xe5
848b7c	5	57	TT1/3/TTTTT/T3T/4S/1S1SS/SSS1S/3/2S s 0	e1-d2 c7-d6 e5xc7 b7-b6 c7xa5 a6xa4xc4xc2 d2xb2 e6-e5 e4xe6 e7xe5xc3xa1
f03154	5	57	TT1/TTT/T4/TTTT1/TT3/S3S/SSSSS/S2/SSS t 0	d6-d5 c3-b4 a5xc3 b2xd4xd6 c6xe6 a4-a5 a6xa4 a3xa5xc7xe9
5ca3cd	5	58	TTT/T2/TTT1S/1T2S/2T1S/3S1/2S1S/SSS/S2 s 0	e6-d6 c5-b4 c3xa5 c7-c8 a5xc7 c8xc6xe6xe4xc4
b24d9c	5	59	3/3/4T/5/S2S1/2T2/2T2/3/1S1 s 0	c1-a1 e7-e6 a5-b5 e6-e5 b5-c5 c4xc6
c6bf2c	5	59	TT1/3/TTTTT/T3T/S1S2/S2S1/SSS1S/S2/3 s 0	a5-b4 c7-c6 c5xc7 d7-d6 c7xe5 e6xe4xc4xc2 b2xd2 a6-a5 a4xa6 a7xa5xc3xe1
2351a7	5	60	T1T/2T/T2TT/T2TT/2S2/1SSS1/S1SSS/1S1/3 s 0	c3-b3 e6-e5 c2-c3 d6-d5 d4xd6 d7xd5xb5 b4xb6 a6xc6
cdb4db	5	60	T1T/3/TTTTT/T3T/4S/1S2S/S1SSS/S2/S2 s 0	d3-d4 c7-d6 e5xc7 b7-b6 c7xa5 a6xa4xc4xc2 b2xd2 e6-e5 e4xe6 e7xe5xc3xe1
b31bde	5	61	3/3/TT2T/3T1/2S2/3S1/4S/1S1/3 s 0	c5-d5 d6-e5 d4-c5 b7-b6 c5-d6 e5xc7
45647f	5	61	TTT/TTT/T1TTT/2TT1/S1T1S/2SSS/S3S/SSS/SSS s 0	d4xb6 c6xa6xa4 a3xa5 d6-d5 e5xc5 c7-b6 a5xc7 d8xb6xd4xb4
0473c1	5	63	TTT/TTT/TT2T/T1TT1/T1T2/SSS1S/SSS1S/SSS/SSS t 0	b7-b6 c3-d3 c5xc3 b2xd4 a5xc3xe5 e4xe6 e7xe5 a4-a5 a6xa4 a3xa5xc7xc5xe7
c92520	5	64	3/T2/T3T/1TT2/S2TT/2S2/S1S1S/3/S1S t 0	b6-a6 a3-b3 a6xa4 c4-d4 d5xd3 c3-b4 a4xc4 e3xc3xc5xc7xa9
da5760	5	65	TTT/3/TTT1T/T1TT1/S3T/SS3/SSS1S/S1S/S1S t 0	b7-b6 e3-e4 e5xe3 c3-d4 e3xc5 b4-b5 b6xb4 b3xb5xd5xd7xb7 a7xc7 a5xa7
62a4cd	5	66	T2/T1T/T1T1T/T1TTT/5/SS1SS/S1S1S/2S/S1S s 0	d4-e5 d6-d5 e5xc5 c6xc4xc2 d2xb2 a6-a5 a4xa6 a7xa5xc3 b2xd4 e6-e5 e4xe6 e7xe5xc3
d331cd	5	67	T1T/T1T/TT1TT/T3T/T3S/S1S1S/SSSSS/3/S1S s 0	e5-d5 e6-e5 e4xe6 e7xe5xc5 c4xc6 b7-b6 c6-c7 d7xb7
018648	5	70	TTT/T1T/TTTTT/S4/S2ST/S1T2/1SS2/SSS/SSS s 0	c3xc5 c7-b6 a6xc6 a7-a6 a5xa7xc7 d8xb6xd6xb4 a4xc4 e5xc5xc3xa3
37b10c	5	85	TTT/TT1/T1T1T/T2T1/SS2T/S4/SSSSS/S2/S1S s 0	b5-b4 e5-e4 e3xe5 d6-d5 e5xc5 c7-b6 a5xc7 c8xc6xc4xc2 b2xd2 a6-a5 a4xa6 a7xa5xc3xe3
`).map(([e=``,t,,n=``,r=``])=>{let i=r.split(` `);return{id:e,level:it[Number(t)-1],start:n,prelude:i.slice(0,1),line:i.slice(1)}});(function({current:e,update:t}){return{has:t=>e.value.done.includes(t),add:e=>t(t=>function(e,t){return{done:[...new Set([...e.done,...t.done])].sort()}}(t,{done:[e]}))}})(rt);function Z(e){let{positions:t,outcome:n}=T([...e.prelude,...e.line],e.start),r=n?null:Q(t.at(-1));return{moves:Math.ceil(e.line.length/2),lead:r}}function Q(e){let{pieces:t,turn:n}=r(e);return Object.values(t).reduce((e,t)=>e+(t===n?-1:1),0)}function ot({puzzle:e,themes:t=[],over:n}){let r=A(),[i,{lead:o},s]=a(()=>[F(e),Z(e),function(e){let[t,{moves:n,lead:r}]=[A(),Z(e)];return r===null?t.winGame({count:n}):t.getAhead({lead:r,count:n})}(e)],[r]),c=t.map(e=>r.themes[e].title).join(` · `),l=n&&t.length>0;return x(`div`,{class:`goal`,children:[x(`i`,{class:`token ${i}`}),x(`p`,{children:[!l&&x(`span`,{class:`muted`,children:r.youPlay[i]}),` `,x(`b`,{children:s}),` `,!l&&o!==null&&x(`span`,{class:`muted`,children:r.keepLead}),` `,c&&x(`span`,{class:`theme-names`,children:c})]})]})}var st=[`easy`,`medium`,`hard`],$=at.filter(({level:e})=>st.includes(e)).sort((e,t)=>e.id<t.id?-1:1);async function ct(){var e;return await A.load(),x(lt,{day:(e=new Date,Date.UTC(e.getFullYear(),e.getMonth(),e.getDate())/nt)})}function lt({day:e}){let[t,n]=l(0);return x(ut,{day:e,onRetry:()=>n(t+1)},t)}function ut({day:e,onRetry:t}){let n=function(e){return $.at(e%$.length)}(e),r=oe(()=>new V(function(e){let{lead:t}=Z(e),n=X.filter(([t])=>t===e.id);return{...e,alternatives:n.map(([,e=``])=>e.split(` `)),looksRight:e=>t!==null&&Q(e)>=t}}(n))),i=A();return x(E,{address:C.puzzle(tt),above:x(ot,{puzzle:n}),board:x(ce,{attempt:r,labelled:!1}),below:x(c,{children:[x(se,{attempt:r}),x(ue,{attempt:r})]}),children:r.end.value?x(c,{children:[x(`button`,{type:`button`,class:`button`,onClick:t,children:i.retry}),x(`a`,{class:`button primary`,href:S(C.puzzles),target:`_blank`,rel:`noopener`,children:i.more})]}):x(le,{attempt:r,revealable:!0})})}export{ct as loadPuzzle};