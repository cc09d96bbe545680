import{in as e}from"./index-DlFkFjgO.js";import{c as t,l as n}from"./traps-HLNluLN5.js";var r={"c4-c5":`highRoad`,"b4-c5":`shortCut`,"b4-a5":`riverbank`,"b4-b5":`hastyStep`,"a4-a5":`slipperyEdge`};function i(e){return e.split(` `,2).join(` `)}function a(e,t){let[r,a]=[e.get(i(t)),e.get(i(t).replace(/[ST\d]+/g,e=>[...e].reverse().join(``)))];return r?{value:r,turned:e=>e}:a&&{value:a,turned:n}}var o=new Map(`# Made by \`lab book --positions 360 --nodes 1000000 --rounds 50\`.
# A position, then each move as move:verdict:score:times played in 16200 games of models
TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0	b4-a5:holds:0:1195	b4-c5:holds:0:1226	c4-c5:holds:0:5365	d4-c5:holds:0:1191	d4-e5:holds:0:1175	b4-b5:loses:-80:2730	d4-d5:loses:-80:1188	a4-a5:loses:-85:1069	e4-e5:loses:-85:1065
TTT/TTT/TTTTT/TTTTT/2S2/SSS1S/SSSSS/SSS/SSS t 0	b6xd4:holds:1:2417
TTT/TTT/TTTTT/T1TTT/5/SSSTS/SSSSS/SSS/SSS s 0	d3xd5:holds:0:860	e3xc5:holds:0:939	c3xe5:loses:-151:618
TTT/TTT/TTTTT/TTTTT/S4/S1SSS/SSSSS/SSS/SSS t 0	b6-c5:holds:0:468	d6-c5:holds:0:672	d6-e5:holds:0:298	d6-d5:holds:-1:517	b6-b5:loses:-79:68	e6-e5:loses:-82:255	c6-c5:loses:-151:94
TTT/TTT/TTTTT/TTTTT/2S2/SS1SS/SSSSS/SSS/SSS t 0	c6xc4:holds:0:5365
TTT/TTT/TTTTT/TT1TT/5/SSTSS/SSSSS/SSS/SSS s 0	c3xc5:holds:0:5365
TTT/TTT/TTTTT/TT1TT/2S2/SS1SS/SS1SS/SSS/SSS t 0	b6-a5:holds:0:1006	b6-c6:holds:0:2099	d6-e5:holds:0:720	d6-c6:holds:0:479	b6-b5:loses:-79:380	d6-d5:loses:-79:387	a6-a5:loses:-80:149	e6-e5:loses:-80:110	c7-c6:loses:-150:37
TTT/TTT/TTTTT/TTT1T/2S2/SS1SS/SS1SS/SSS/SSS s 0	b4-c3:holds:0:31	b4-a5:holds:0:54	d4-c3:holds:0:1657	d4-e5:holds:0:74	c2-c3:loses:-79:8	b4-c4:loses:-79:34	a4-a5:loses:-82:6	d2-c3:loses:-151:412	b4-b5:loses:-151:8	d4-d5:loses:-151:15	b2-c3:loses:-153:135	b3-c3:loses:-153:25	d3-c3:loses:-153:28	e4-e5:loses:-153:6	c5-c4:loses:-153:17	c5-b5:loses:-219:21	c5-d6:loses:-219:5	c5-d5:loses:-220:16	d4-c4:loses:-221:26
TTT/TTT/TTTTT/TTT1T/2S2/S1SSS/1SSSS/SSS/SSS t 0	b6-a5:holds:2:477	c6-d6:holds:0:81	e6-e5:holds:0:91	e6-d6:holds:0:67	d7-d6:holds:0:127	b6-b5:loses:-80:36	a6-a5:loses:-86:37	c7-d6:loses:-151:6	e7-d6:loses:-156:19
TTT/TTT/TTTTT/TTT1T/1S3/S1SSS/S1SSS/SSS/SSS t 0	b6xb4:holds:0:860
TTT/TTT/TTTTT/T1T1T/5/SSSTS/SSS1S/SSS/SSS s 0	e3xc5:holds:0:579	c3xe5:loses:-154:281
TTT/TTT/TTTTT/TT2T/2S1T/SS1SS/SS1SS/SSS/SSS s 0	b2-c3:holds:0:34	c2-c3:holds:0:44	b3-c3:holds:0:33	d3-c3:holds:0:25	b4-c3:holds:0:29	b4-a5:holds:0:1424	d4-c3:holds:0:22	d2-c3:holds:-17:38	b4-c4:loses:-80:27	c5-d5:loses:-150:3	b4-b5:loses:-151:9	d4-d5:loses:-151:9	c5-c4:loses:-151:6	c5-c6:loses:-153:3	d4-c4:loses:-219:7	c5-d6:loses:-219:5	a4-a5:loses:-220:4	c5-b5:loses:-220:4
TTT/TTT/TTTTT/T1T1T/2S2/SSS1S/SSS2/SSS/SSS t 0	c6-d6:holds:1:42	a6-a5:holds:0:47	a6-b6:holds:0:26	c6-b6:holds:0:24	e6-e5:holds:0:197	e6-d6:holds:0:26	b7-b6:holds:0:123	d7-d6:holds:0:53	c7-b6:loses:-151:8	c7-d6:loses:-151:11	e7-d6:loses:-153:11	a7-b6:loses:-155:11
TTT/TTT/TTTTT/TTT1T/S1T2/S1SSS/SSSSS/SSS/SSS s 0	b3-b4:holds:0:151	a4-b4:holds:0:67	d4-e5:holds:0:136	a5-b4:holds:0:70	c4-b4:loses:-78:74	d4-d5:loses:-79:24	a5-b5:loses:-79:72	e4-e5:loses:-82:35	a3-b4:loses:-150:33	c3-b4:loses:-150:15
TTT/TTT/TTTTT/TTT1T/S2T1/S1SSS/SSSSS/SSS/SSS s 0	d4xd6:holds:1:517
TTT/TTT/TTTTT/TTTST/S4/S1S1S/SSSSS/SSS/SSS t 0	d7xd5:holds:-1:149	e7xc5:holds:-1:354	c7xe5:loses:-150:14
TTT/TTT/TTTTT/T1TTT/S1T2/S1SSS/SSSSS/SSS/SSS s 0	d4xb6:holds:0:469
TTT/TTT/TTTTT/TTTST/4S/S1S1S/SSSSS/SSS/SSS t 0	d7xd5:holds:0:429	e7xc5:loses:-80:40
TTT/TTT/T1TTT/T1TTT/ST3/S1S1S/SSSSS/SSS/SSS s 0	a5xc5:holds:0:429
TTT/TTT/TTT1T/TTT1T/2S2/S1S1S/SSSSS/SSS/SSS t 0	b6xd4xb4:holds:0:429
TTT/TTT/TTT1T/T1T1T/5/ST2S/SSSSS/SSS/SSS s 0	a3xc5:holds:0:116	c3xa5:holds:0:129	a4xc4:holds:0:84	b3xb5:loses:-80:102
TTT/TTT/TTTTT/TTT1T/2S2/SS2S/SSSSS/SSS/SSS t 0	b6xd4:holds:0:328	c6xc4:holds:0:1329
TTT/TTT/TTTTT/TT2T/S1S1T/S2SS/SS1SS/SSS/SSS t 0	e5xc3:holds:0:1468
TTT/TTT/TTTTT/TT2T/S1S2/S3S/SSTSS/SSS/SSS s 0	b2xd4:holds:2:1386	d2xb4:holds:0:66	c2xc4:loses:-80:16
TTT/TTT/TTTTT/TTT1T/S3T/S1SSS/SSSSS/SSS/SSS s 0	b3-b4:holds:0:40	c4-b4:holds:0:31	c4-c5:holds:0:57	a5-b4:holds:0:30	a5-b5:holds:0:36	d4-d5:loses:-79:12	d4-c5:loses:-80:12	a3-b4:loses:-84:38	a4-b4:loses:-85:36	c3-b4:loses:-150:6
TTT/TTT/TTTTT/T1T1T/2S1T/SSS1S/SSSS1/SSS/SSS s 0	d3-e3:holds:0:118	e4-e3:holds:-1:85	e4-d4:holds:-1:95	c5-d4:loses:-80:6	c5-d5:loses:-80:11	b4-a5:loses:-84:43	c5-d6:loses:-86:10	b4-b5:loses:-87:34	c5-b5:loses:-87:14	c5-b6:loses:-87:7	a4-a5:loses:-90:15	d3-d4:loses:-155:33	c4-d4:loses:-223:4	c3-d4:loses:-228:2
TTT/TTT/TTTT1/TTT1T/S1T2/S1S1S/SSSSS/SSS/SSS s 0	c4-d4:holds:1:20	b3-b4:holds:0:45	c3-b4:holds:0:58	d3-d4:holds:0:41	a4-b4:holds:0:42	c4-b4:holds:0:21	e4-d4:holds:0:31	a5-b4:holds:0:31	e4-e5:holds:-1:34	a5-b5:loses:-79:7	a3-b4:loses:-84:11	c3-d4:loses:-150:6	e3-d4:loses:-154:8
TTT/TTT/TTTTT/TT2T/5/SST1S/SSSSS/SSS/SSS s 0	b4xd4:holds:0:1293	c3xc5:loses:-83:36
TTT/TTT/TTTTT/TT2T/S1S2/S2SS/SS1SS/1SS/SSS t 0	b6-c6:holds:0:199	e6-e5:holds:0:382	b6-b5:loses:-79:410	d7-d6:loses:-79:185	e6-d6:loses:-80:88	c7-d6:loses:-97:27	c7-c6:loses:-151:69	e7-d6:loses:-156:28
TTT/TTT/TTTTT/TT2T/5/S2SS/SSSSS/SSS/SSS t 0	b6-a5:holds:0:369	b6-c5:holds:0:655	b6-c6:holds:0:38	e6-e5:holds:0:41	e6-d6:holds:0:44	d7-d6:holds:0:37	b6-b5:loses:-79:28	a6-a5:loses:-81:12	e7-d6:loses:-86:26	c7-c6:loses:-151:24	c7-d6:loses:-153:24
TTT/TTT/TTT1T/TTT1T/S2T1/S1S1S/SSSSS/SSS/SSS s 0	b3-b4:holds:1:11	c4-b4:holds:1:7	c4-d4:holds:1:4	a3-b4:holds:0:10	c3-b4:holds:0:17	c3-d4:holds:0:14	e3-d4:holds:0:14	a4-b4:holds:0:4	c4-c5:holds:0:22	e4-d4:holds:0:5	e4-e5:holds:0:21	a5-b4:holds:0:12	a5-b5:holds:0:6	d3-d4:holds:-1:2
TTT/TTT/TTTTT/T1T2/2S1T/SSS1S/SSS2/SSS/SSS s 0	e4xe6:holds:0:199
TTT/TTT/TTTTT/T1T1S/2S2/SSS2/SSS2/SSS/SSS t 0	e7xe5:holds:0:199
TTT/TTT/TTTT1/T1T2/2S1T/SSS2/SSS2/SSS/SSS s 0	b4-a5:holds:0:41	c5-d4:holds:0:18	c5-d5:holds:0:31	a4-a5:holds:-1:31	b4-b5:holds:-1:31	c5-b5:holds:-1:28	c5-b6:loses:-80:4	c5-d6:loses:-82:1	c3-d3:loses:-158:9	c3-d4:loses:-158:5	c4-d4:loses:-158:0
TTT/TTT/T1TTT/TTTTT/2S2/SSS1S/SSSS1/SSS/SSS s 0	d3-d4:holds:0:23	e4-e3:holds:0:11	e4-d4:holds:0:4	d3-e3:holds:-1:14	c5-b5:loses:-78:14	b4-a5:loses:-82:0	e4-e5:loses:-83:2	c5-d5:loses:-84:13	c4-d4:loses:-85:8	a4-a5:loses:-97:19	c5-d4:loses:-156:4	b4-b5:loses:-220:3	c3-d4:loses:-224:12
TTT/TTT/TTTTT/T1T1T/5/SS1TS/SSSSS/SSS/SSS s 0	c3xe5:holds:0:149	d3xd5:holds:0:4	e3xc5:holds:0:170	e4xc4:holds:0:5
TTT/TTT/TTT1T/T1T1T/S4/S3S/SS1SS/SSS/SSS t 0	a6-b6:holds:0:1	c6-c5:holds:0:75	c6-b6:holds:0:4	c6-d6:holds:0:5	e6-e5:holds:0:5	e6-d6:holds:0:8	b7-b6:holds:0:5	c7-d7:holds:0:7	e7-d6:holds:0:5	e7-d7:holds:0:5	a7-b6:loses:-85:2	c7-b6:loses:-153:3	c7-d6:loses:-157:4
TTT/TTT/TTTTT/TTT1T/2S1S/SS2S/SS1SS/SSS/SSS t 0	b6xd4:holds:0:12	c6xc4:holds:0:62
TTT/TTT/TTTTT/2TTT/T1S2/SSS1S/SSSS1/SSS/SSS s 0	a4xa6:holds:0:91
TTT/TTT/TTTTT/TTT1S/2S2/S1SS1/1SSSS/SSS/SSS t 0	e7xe5:holds:0:91
TTT/TTT/TTTT1/TTT2/2S1T/S1SS1/1SSSS/SSS/SSS s 0	b3-a3:holds:2:12	a4-a3:holds:0:10	a4-b4:holds:0:14	c5-b4:holds:0:11	b3-b4:holds:-1:25	c5-d5:loses:-79:1	c5-d6:loses:-80:0	a4-a5:loses:-81:4	d4-e4:loses:-81:1	c5-b5:loses:-86:8	e3-e4:loses:-87:2	c4-b4:loses:-154:2	d4-d5:loses:-154:1	c3-b4:loses:-224:1
TTT/TTT/TTTTT/TTT1T/S1S2/S2SS/SS1SS/SSS/SSS t 0	c6xc4:holds:0:54
TTT/TTT/TTTTT/TT2T/S4/S1TSS/SS1SS/SSS/SSS s 0	d4xb4:holds:0:54
TTT/TTT/TTTTT/TT2T/S4/SS2S/SS1SS/SSS/SSS t 0	b6-c5:holds:0:39	b6-c6:holds:0:4	e6-e5:holds:0:5	e6-d6:holds:0:3	d7-d6:holds:0:2	b6-b5:loses:-79:0	c7-d6:loses:-151:0	c7-c6:loses:-152:1	e7-d6:loses:-157:1
TTT/TTT/TTT1T/T1T1T/2S2/S3S/1SSSS/SSS/SSS t 0	c6xc4:holds:2:116
TTT/TTT/T1TTT/T3T/5/S1T1S/SSSS1/SSS/SSS s 0	c3xc5:holds:0:116
TTT/TTT/TTT1T/T3T/2S2/S3S/1S1SS/SSS/SSS t 0	c7-c6:holds:2:61	a6-a5:holds:0:8	a6-b6:holds:0:3	e6-e5:holds:0:6	e6-d6:holds:0:7	b7-b6:holds:0:5	c7-b6:holds:0:7	c7-d6:holds:0:9	c7-d7:holds:0:4	e7-d7:holds:0:6	e7-d6:loses:-156:1	a7-b6:loses:-157:2
TTT/TTT/TTTTT/TT1TT/2S2/SSS1S/SSSS1/SSS/SSS s 0	e4-e3:holds:0:3	e4-e5:holds:0:3	d3-e3:holds:-1:6	a4-a5:holds:-1:10	e4-d4:holds:-1:9	c5-b5:loses:-79:10	c5-c6:loses:-79:8	c4-d4:loses:-80:5	b4-a5:loses:-81:0	d3-d4:loses:-83:9	c5-d4:loses:-154:1	c5-d5:loses:-158:6	c3-d4:loses:-161:10	b4-b5:loses:-219:1
TTT/TTT/TTTTT/TTT1T/S1T2/SSSSS/S1SSS/SSS/SSS t 0	d7-d6:holds:1:14	c5-d6:holds:0:9	e6-e5:holds:0:9	e6-d6:holds:0:63	c5-b5:loses:-79:1	c5-d5:loses:-79:36	c6-d6:loses:-147:3	c7-d6:loses:-154:6	e7-d6:loses:-156:10	b6-b5:loses:-218:0
TTT/TTT/TTTTT/TTT1T/2S2/S2SS/SSSSS/SSS/SSS t 0	c6xc4:holds:0:31
TTT/TTT/TTTTT/T2TT/5/SST1S/SSSSS/SSS/SSS s 0	c3xc5:holds:0:22	b4xd4:holds:0:9
TTT/TTT/T1TTT/TTT1T/2S2/SSS1S/SSS2/SSS/SSS s 0	e4-e3:holds:0:10	e4-d4:holds:0:15	c5-d6:loses:-81:1	c5-b5:loses:-83:20	b4-a5:loses:-85:2	c5-d5:loses:-85:4	e4-e5:loses:-86:6	a4-a5:loses:-97:18	c4-d4:loses:-157:16	c5-d4:loses:-157:3	c3-d4:loses:-163:15	b4-b5:loses:-220:3	c3-d3:loses:-281:10
TTT/TTT/TTTTT/1TTTT/2S2/SSS1S/SSSS1/SSS/SSS s 0	d3-e3:holds:0:10	d3-d4:holds:0:6	a4-a5:holds:0:13	e4-e3:holds:0:9	e4-d4:holds:0:4	e4-e5:holds:0:2	c5-b5:loses:-80:1	b4-a5:loses:-81:0	c5-d5:loses:-84:9	c5-d4:loses:-153:2	b4-b5:loses:-220:0	c4-d4:loses:-223:6	c3-d4:loses:-224:5
TTT/TTT/TTTTT/TTT1T/S1T1S/S1S1S/SSSSS/SSS/SSS t 0	c5-b4:holds:2:11	c5-b5:holds:0:9	c5-d5:holds:0:6	c6-d6:holds:0:69	c5-d6:loses:-77:6	c5-d4:loses:-79:1	e6-d6:loses:-79:8	d7-d6:loses:-79:15	e7-d6:loses:-87:2	c7-d6:loses:-151:1	b6-b5:loses:-152:9
TTT/TTT/TTT1T/T1T1T/5/2S1S/SSSSS/SSS/SSS t 0	c7-d7:holds:1:1	a6-a5:holds:0:41	a6-b6:holds:0:2	c6-c5:holds:0:5	c6-b6:holds:0:1	c6-d6:holds:0:2	e6-e5:holds:0:2	e6-d6:holds:0:4	a7-b6:holds:0:4	b7-b6:holds:0:5	c7-b6:holds:0:1	e7-d6:holds:0:3	e7-d7:holds:0:7	c7-d6:loses:-155:5
TTT/TTT/TTTTT/TT3/S1S1T/S2SS/SS1SS/1SS/SSS s 0	e4xe6:holds:2:382
TTT/TTT/TTTTT/TT2S/S1S2/S2S1/SS1SS/1SS/SSS t 0	e7xe5xc3:holds:0:382
TTT/TTT/TTTT1/TT3/S1S2/S4/SSTSS/1SS/SSS s 0	d2xb4:holds:1:376	c2xc4:loses:-81:6
TTT/TTT/TTTT1/TT3/S1S2/SS3/SS1SS/1S1/SSS t 0	b6xd4:holds:0:376
TTT/TTT/TTTT1/T4/S4/SS1T1/SS1SS/1S1/SSS s 0	d3xd5:holds:1:11	e3xc5:holds:1:365
TTT/TTT/TTTTT/TT2T/S1S2/SS2S/SS1SS/SS1/SSS t 0	b6xd4:holds:0:66
TTT/TTT/TTTTT/T3T/S4/SS1TS/SS1SS/SS1/SSS s 0	e4xc4:holds:0:11	d3xd5:loses:-83:17	e3xc5:loses:-160:38
TTT/TTT/TTTTT/TTT1T/2T2/SSSSS/SSSSS/SSS/SSS t 0	c5-d6:holds:0:1	a6-a5:holds:0:47	c6-d6:holds:0:3	e6-e5:holds:0:2	e6-d6:holds:0:3	d7-d6:holds:0:5	e7-d6:holds:0:5	c5-b5:loses:-79:0	b6-a5:loses:-79:0	c5-d5:loses:-80:1	c7-d6:loses:-85:3	b6-b5:loses:-218:0
TTT/TTT/TTTTT/TTT1T/S1T2/1SSSS/SSSSS/SSS/SSS t 0	a6xa4:holds:1:67
TTT/TTT/TTTTT/T1TT1/2T2/SSSST/SSSSS/SSS/SSS s 0	d4xb6:holds:0:61	e3xe5:loses:-95:6
TTT/TTT/TTTTT/T3T/2T2/SS2S/SSSSS/SSS/SSS s 0	b4xd6:holds:1:662
TTT/TTT/TTTTT/TS2T/5/S3S/SSSSS/SSS/SSS t 0	a6xc6:holds:0:264	a7xc5:holds:0:380	c7xa5:holds:0:12	b7xb5:loses:-81:8
TTT/TTT/TTTTT/T1T1T/T1S2/S1SSS/S1SSS/SSS/SSS t 0	c7-b6:holds:2:38	c6-b6:holds:1:52	a5-b6:holds:0:4	c6-d6:holds:0:2	e6-d6:holds:0:2	b7-b6:holds:0:4	d7-d6:holds:0:5	e6-e5:holds:-2:3	a5-b5:loses:-79:2	a5-b4:loses:-80:0	a7-b6:loses:-85:2	a6-b6:loses:-86:1	c7-d6:loses:-150:2	e7-d6:loses:-156:1
TTT/TTT/TTTTT/TSTT1/5/SSS1T/SSSSS/SSS/SSS t 0	b7xb5:holds:1:8	a7xc5:holds:0:48	c7xa5:loses:-151:5
TTT/TTT/TTTTT/T2TT/S4/S1TSS/SS1SS/SSS/SSS s 0	d4xb4:holds:0:62
TTT/TTT/TTTTT/TT2T/4S/S2SS/SS1SS/SSS/SSS t 0	b6-a5:holds:0:0	b6-c5:holds:0:42	b6-c6:holds:0:8	e6-d6:holds:0:5	d7-d6:holds:0:3	b6-b5:loses:-79:1	a6-a5:loses:-81:1	c7-d6:loses:-151:0	c7-c6:loses:-152:2	e7-d6:loses:-154:0
TTT/TTT/TTTTT/T3T/S1T2/SS2S/SS1SS/SSS/SSS s 0	b4xd6:holds:0:81
TTT/TTT/TTTTT/TS2T/4S/S3S/SS1SS/SSS/SSS t 0	a6xc6:holds:0:1	a7xc5:holds:0:48	b7xb5:holds:0:30	c7xa5:holds:0:2
TTT/TTT/TTTTT/T1T1T/S1S2/S2SS/SS1SS/1SS/SSS s 0	a1-b2:holds:1:0	c5-b5:holds:1:0	c5-d5:holds:1:1	c5-b6:holds:1:0	c2-b2:holds:0:0	d2-c3:holds:0:46	b3-c3:holds:0:0	d3-c3:holds:0:2	d4-c4:holds:0:148	c5-b4:holds:0:0	a3-b4:loses:-78:0	b3-b4:loses:-78:0	d4-d5:loses:-78:0	d4-e5:loses:-78:0	a5-b4:loses:-78:1	c2-c3:loses:-79:0	d4-c3:loses:-80:0	a5-b5:loses:-80:1	a5-b6:loses:-80:0	c5-d6:loses:-81:0	a4-b4:loses:-152:0	c5-c4:loses:-153:0	e4-e5:loses:-156:0
TTT/TTT/TTTTT/T1T1T/T1S2/1SSSS/1SSSS/SSS/SSS t 0	c6-b6:holds:2:2	c7-b6:holds:2:50	a5-a4:holds:1:2	b7-b6:holds:1:3	a5-b5:holds:0:1	a5-b6:holds:0:2	a6-b6:holds:0:0	c6-d6:holds:0:1	e6-e5:holds:0:1	e6-d6:holds:0:3	d7-d6:holds:0:26	a7-b6:loses:-86:4	c7-d6:loses:-149:1	e7-d6:loses:-155:0
TTT/TTT/TTTTT/T1T1T/T1S2/2SSS/SSSSS/SSS/SSS t 0	c6-d6:holds:2:4	b7-b6:holds:1:3	c7-b6:holds:1:29	a5-a4:holds:0:2	a5-b6:holds:0:1	a6-b6:holds:0:1	c6-b6:holds:0:33	e6-e5:holds:0:2	e6-d6:holds:0:1	d7-d6:holds:0:5	a5-b4:loses:-79:1	a5-b5:loses:-80:0	a7-b6:loses:-84:0	c7-d6:loses:-150:2	e7-d6:loses:-154:1
TTT/TTT/TTT1T/T1TTT/2S2/SSS1S/SSS2/SSS/SSS s 0	a4-a5:holds:0:14	e4-e3:holds:0:8	e4-d4:holds:0:5	c5-d4:holds:-2:4	c5-b5:loses:-81:3	c5-b6:loses:-81:0	e4-e5:loses:-82:2	b4-a5:loses:-84:2	b4-b5:loses:-158:0	c5-d5:loses:-159:5	c3-d3:loses:-223:2	c3-d4:loses:-224:2	c4-d4:loses:-225:6
TTT/TTT/TTTTT/TT2T/2S2/S2SS/SS1SS/SSS/SSS t 0	b6-a5:holds:0:14	b6-c6:holds:0:2	e6-e5:holds:0:2	c7-d6:holds:0:0	b6-b5:loses:-79:0	d7-d6:loses:-81:2	a6-a5:loses:-82:0	e6-d6:loses:-82:2	c7-c6:loses:-151:0	e7-d6:loses:-156:0
TTT/TTT/TTTTT/2T1T/T1S2/SSS1S/SSS2/SSS/SSS s 0	a4xa6:holds:1:47
TTT/TTT/TTTTT/T1T1S/2S2/S1SS1/2SSS/SSS/SSS t 0	e7xe5:holds:0:47
TTT/TTT/TTTT1/T1T2/2S1T/S1SS1/2SSS/SSS/SSS s 0	c5-d5:holds:1:5	a4-a3:holds:0:8	a4-b4:holds:0:5	d4-d5:holds:0:10	d4-e4:holds:-1:10	c5-b4:loses:-82:2	a4-a5:loses:-83:1	c5-d6:loses:-84:0	c5-b5:loses:-85:1	e3-e4:loses:-87:3	c4-b4:loses:-155:0	c5-b6:loses:-157:1	c3-b3:loses:-222:0	c3-b4:loses:-224:1
TTT/TTT/TTTTT/TTT1T/S1S1T/S2SS/SSSSS/SSS/SSS t 0	c6xc4:holds:0:57
TTT/TTT/TTTTT/TT2T/S3T/S1TSS/SSSSS/SSS/SSS s 0	d4xb4:holds:1:13	c3xc5:holds:0:44
TTT/TTT/TTTTT/T2TT/2S2/SSS1S/SSS2/SSS/SSS s 0	c4-d4:holds:0:3	e4-e3:holds:0:3	e4-d4:holds:0:5	a4-a5:holds:-2:9	e4-e5:loses:-81:5	c5-c6:loses:-81:1	c5-b6:loses:-82:0	c5-b5:loses:-83:1	b4-a5:loses:-84:1	c5-d4:loses:-85:3	b4-b5:loses:-156:1	c5-d5:loses:-157:4	c3-d3:loses:-223:0	c3-d4:loses:-223:6
TTT/TTT/TTTTT/TTT1T/S3T/SSSSS/S1SSS/SSS/SSS t 0	e5-d6:holds:0:2	c6-c5:holds:0:7	c6-d6:holds:0:4	c7-d6:holds:-12:6	d7-d6:loses:-67:3	e5-d5:loses:-79:6	b6-b5:loses:-81:1	b6-c5:loses:-81:0	e6-d6:loses:-86:4	e7-d6:loses:-153:7
TTT/TTT/TTTTT/T3T/4T/SS2S/SSSSS/SSS/SSS s 0	d3-d4:holds:0:1	b4-c4:holds:0:172	b4-a5:holds:0:3	b4-c5:holds:0:183	e4-d4:holds:0:1	b4-b5:loses:-79:2	a4-a5:loses:-81:3	c3-d4:loses:-151:0	c3-c4:loses:-152:2	e3-d4:loses:-157:2
TTT/TTT/TTTTT/T1TT1/2S2/SSS1S/SSS2/SSS/SSS s 0	a4-a5:holds:0:5	e4-e3:holds:0:3	e4-d4:holds:0:2	e4-e5:holds:0:2	c5-d4:holds:-2:2	c5-b5:loses:-80:2	b4-a5:loses:-81:1	c5-b6:loses:-81:0	b4-b5:loses:-155:0	c5-d5:loses:-155:2	c3-d3:loses:-223:0	c3-d4:loses:-223:5	c4-d4:loses:-223:2
TTT/TTT/TTTTT/1TT1T/2S2/SSS1S/SSS2/SSS/SSS s 0	a4-a5:holds:0:5	e4-e3:holds:0:0	e4-d4:holds:0:3	e4-e5:holds:0:5	c5-d4:loses:-82:0	c5-b5:loses:-82:3	b4-a5:loses:-84:1	c5-d5:loses:-84:0	c5-d6:loses:-157:0	b4-b5:loses:-220:0	c4-d4:loses:-223:4	c3-d3:loses:-226:3	c3-d4:loses:-229:2
TTT/TTT/TTTTT/T3T/S4/SSS2/SS1SS/SS1/SSS t 0	a6-b6:holds:0:1	e6-e5:holds:0:2	e6-d6:holds:0:2	b7-b6:holds:0:1	c7-b6:holds:0:2	c7-c6:holds:0:1	c7-d6:holds:0:1	d7-d6:holds:0:0	e7-d6:holds:0:0	a7-b6:loses:-153:1
TTT/TTT/TTTTT/TTT1T/1S2T/S1SSS/SSSSS/SSS/SSS t 0	b6xb4:holds:1:36
TTT/TTT/TTTTT/T1T1T/T4/SSSTS/SSSSS/SSS/SSS s 0	d3xd5:holds:-1:21	e3xc5:holds:-2:15	c3xe5:loses:-150:0
TTT/TTT/TTTTT/TT2T/2S1T/SS1SS/SSSSS/S1S/SSS t 0	e5-d6:holds:0:5	b6-a5:holds:0:4	b6-c6:holds:0:5	c7-d6:holds:0:19	d7-d6:holds:-2:2	e5-d5:loses:-79:6	b6-b5:loses:-79:1	e6-d6:loses:-79:0	e7-d6:loses:-82:0	a6-a5:loses:-83:2	c7-c6:loses:-150:0
TTT/TTT/TTTTT/TT2T/2S2/SSS1S/SSS2/SSS/SSS s 0	c4-d4:holds:0:1	e4-e3:holds:0:7	e4-d4:holds:0:0	e4-e5:holds:0:2	c5-b5:holds:0:1	a4-a5:holds:-1:5	c5-c6:loses:-82:0	b4-a5:loses:-85:0	c3-d4:loses:-156:2	c5-d4:loses:-157:1	c5-d5:loses:-157:0	c5-d6:loses:-159:0	b4-b5:loses:-220:0	c3-d3:loses:-281:5
TTT/TTT/TTTTT/TT2T/2S1T/SS1SS/SSSSS/SS1/SSS t 0	c7-d6:holds:21:14	e5-d6:holds:0:5	b6-a5:holds:0:4	b6-c6:holds:0:4	d7-d6:holds:-1:3	b6-b5:loses:-78:3	e5-d5:loses:-79:1	e6-d6:loses:-79:0	a6-a5:loses:-80:2	e7-d6:loses:-81:1	c7-c6:loses:-151:1
TTT/TTT/TTTTT/TT2T/2S1T/SS1SS/SSSSS/1SS/SSS t 0	e5-d6:holds:0:4	b6-a5:holds:0:0	b6-c6:holds:0:3	c7-d6:holds:0:10	d7-d6:holds:0:8	b6-b5:loses:-78:6	e5-d5:loses:-79:1	e6-d6:loses:-79:1	e7-d6:loses:-82:0	a6-a5:loses:-83:0	c7-c6:loses:-151:2
TTT/TTT/TTTTT/TT2T/2S1T/SS1SS/S1SSS/SSS/SSS t 0	e5-d6:holds:0:2	b6-a5:holds:0:6	b6-c6:holds:0:5	c7-d6:holds:0:8	d7-d6:holds:-2:3	b6-b5:loses:-78:3	e5-d5:loses:-79:3	a6-a5:loses:-80:0	e6-d6:loses:-80:1	e7-d6:loses:-83:1	c7-c6:loses:-150:1
TTT/TTT/1TTTT/T1TT1/2T2/SSS1T/SSSSS/SSS/SSS s 0	e3xe5:holds:0:48
TTT/TTT/TTTT1/1TT1T/S1T2/2SSS/1SSSS/SSS/SSS t 0	d7-e7:holds:1:34	c5-d6:holds:0:1	e6-d6:holds:0:0	e6-e7:holds:0:1	d7-d6:holds:-1:7	c5-b5:loses:-79:0	c5-b4:loses:-80:1	b6-a6:loses:-80:0	e6-e5:loses:-81:2	c5-d5:loses:-87:1	a7-a6:loses:-91:1	b6-b5:loses:-153:0	c6-d6:loses:-154:0	c7-d6:loses:-224:0
TTT/TTT/TTTTT/TTT1T/S3T/SS1SS/SSSSS/SSS/SSS t 0	c6-c5:holds:0:9	c6-d6:holds:0:3	d7-d6:holds:0:4	e5-d6:loses:-78:4	e5-d5:loses:-79:4	b6-c5:loses:-80:1	b6-b5:loses:-81:1	c7-d6:loses:-81:0	e6-d6:loses:-85:1	e7-d6:loses:-97:4
TTT/TTT/TTTTT/T1T1T/2S2/SS2S/SSSS1/SSS/SSS t 0	c6xc4:holds:0:171
TTT/TTT/TTTTT/T3T/5/SST1S/SSSS1/SSS/SSS s 0	b4xd4:holds:0:170	c3xc5:loses:-223:1
TTT/TTT/TTTTT/T3T/5/SS2S/1SSSS/SSS/SSS t 0	a6-a5:holds:0:23	a6-b6:holds:0:13	e6-e5:holds:0:16	e6-d6:holds:0:19	b7-b6:holds:0:15	c7-b6:holds:0:15	c7-c6:holds:0:19	c7-d6:holds:0:11	d7-d6:holds:0:21	e7-d6:loses:-84:6	a7-b6:loses:-85:11
TTT/TTT/TTTTT/TT2T/2S1T/S2SS/SSSSS/SSS/SSS t 0	b6-a5:holds:0:4	b6-c6:holds:0:1	d7-d6:holds:0:7	e5-d6:loses:-78:3	c7-d6:loses:-78:9	e5-d5:loses:-79:3	b6-b5:loses:-79:1	a6-a5:loses:-80:0	e6-d6:loses:-80:0	e7-d6:loses:-83:0	c7-c6:loses:-150:1
TTT/TTT/TTTTT/TTT1T/4T/SSSSS/SSSSS/SSS/SSS t 0	e5-d6:holds:0:3	a6-a5:holds:0:6	b6-a5:holds:0:2	c6-c5:holds:0:5	c6-d6:holds:0:2	d7-d6:loses:-68:3	b6-c5:loses:-79:1	e5-d5:loses:-80:2	b6-b5:loses:-81:2	e7-d6:loses:-84:4	e6-d6:loses:-86:0	c7-d6:loses:-150:0
TTT/TTT/TTTTT/TT2T/2S1T/SS1SS/SSS1S/SSS/SSS t 0	e5-d6:holds:0:1	b6-a5:holds:0:6	b6-c6:holds:0:6	c7-d6:holds:0:7	d7-d6:holds:-1:1	b6-b5:loses:-78:2	e5-d5:loses:-79:3	e6-d6:loses:-80:0	a6-a5:loses:-82:0	e7-d6:loses:-82:0	c7-c6:loses:-150:1
TTT/TTT/TTTTT/TT2T/2S1T/SS2S/SSSSS/SSS/SSS t 0	b6xd4:holds:1:22
TTT/TTT/TTTTT/T3T/4T/SS1TS/SSSSS/SSS/SSS s 0	e4xc4:holds:0:19	d3xd5:loses:-79:0	e3xc5:loses:-88:3
TTT/TTT/TTTTT/T1T1T/S4/S2SS/SS1SS/SSS/SSS t 0	a6-b6:holds:0:8	c6-c5:holds:0:16	c6-b6:holds:0:16	c6-d6:holds:0:12	e6-e5:holds:0:13	e6-d6:holds:0:13	b7-b6:holds:0:18	d7-d6:holds:0:13	c7-b6:loses:-151:1	a7-b6:loses:-153:1	c7-d6:loses:-153:26	e7-d6:loses:-157:16
TTT/TTT/TTTTT/T3T/T4/2SSS/SSSSS/SSS/SSS t 0	a5-b6:holds:1:1	e6-d6:holds:1:2	b7-b6:holds:1:2	c7-c6:holds:1:4	c7-d6:holds:1:1	d7-d6:holds:1:0	a5-a4:holds:0:0	a5-b5:holds:0:0	a6-b6:holds:0:3	e6-e5:holds:0:1	a7-b6:holds:0:1	c7-b6:holds:0:3	e7-d6:holds:0:1	a5-b4:loses:-79:0
TTT/TTT/TTTTT/TT2T/5/SS2S/SSSSS/SSS/SSS t 0	b6-a5:holds:0:2	b6-b5:holds:0:2	b6-c5:holds:0:6	b6-c6:holds:0:0	e6-e5:holds:0:0	e6-d6:holds:0:1	d7-d6:holds:0:0	c7-c6:loses:-80:0	a6-a5:loses:-81:0	c7-d6:loses:-153:0	e7-d6:loses:-156:2
TTT/TTT/TTT1T/T3T/S1T2/S3S/SS1SS/SSS/SSS s 0	b2-c3:holds:0:8	c2-c3:holds:0:13	d2-c3:holds:0:6	b3-c3:holds:0:8	b3-b4:holds:0:6	d3-c3:holds:0:6	d3-d4:holds:0:12	e4-d4:holds:0:6	a5-b4:holds:0:4	e4-e5:holds:-2:3	a5-b5:loses:-79:1	a5-b6:loses:-79:1	a3-b4:loses:-83:2	a4-b4:loses:-86:0	e3-d4:loses:-157:0
TTT/TTT/TTTTT/TT1TT/S1T1S/S1S1S/SSSSS/SSS/SSS s 0	c4xc6:holds:0:69
TTT/TTT/TTTTT/TTSTT/S3S/S3S/SSSSS/SSS/SSS t 0	c7xc5:holds:0:69
TTT/TTT/TT1TT/TT1TT/S1T1S/S3S/SSSSS/SSS/SSS s 0	a5xc7:holds:0:40	e5xc7:holds:0:29
TTT/TTT/TTSTT/TT2T/S1T2/S3S/SSSSS/SSS/SSS t 0	c8xc6:holds:0:67	b8xd6:loses:-150:2
TTT/T1T/TT1TT/TTT1T/S1T2/S3S/SSSSS/SSS/SSS s 0	a5xc7:holds:0:67
TTT/T1T/TTSTT/T1T1T/2T2/S3S/SSSSS/SSS/SSS t 0	c6xc8:holds:0:4	b8xd6:holds:0:60	d8xb6:holds:0:3
TTT/TTT/TTTTT/T1T1T/S4/ST1SS/SS1SS/SSS/SSS s 0	a3xc5:holds:0:7	b3xb5:holds:0:4	a5xc3:holds:0:1	a4xc4:loses:-159:0
TTT/TTT/TTTTT/TTTT1/S1T2/SSSSS/S1SSS/SSS/SSS s 0	b4-b3:holds:0:10	d4-d5:holds:0:12	d4-e5:holds:0:20	a5-b5:loses:-81:2	c3-b3:loses:-84:0	b4-b5:loses:-84:5	e4-e5:loses:-84:12	a3-b3:loses:-151:2
TTT/TTT/TTTT1/T3T/2T2/S3S/SSSSS/SSS/SSS s 0	c3-c4:holds:2:360	b3-b4:holds:0:1	c3-b4:holds:0:1	c3-d4:holds:0:2	d3-d4:holds:0:3	a4-b4:holds:0:1	a4-a5:holds:0:2	e4-d4:holds:0:4	e4-e5:holds:0:2	e3-d4:loses:-153:2	a3-b4:loses:-157:2
TTT/TTT/TTTT1/T3T/S1T2/S3S/SS1SS/SSS/SSS s 0	e4-d4:holds:1:3	b2-c3:holds:0:8	c2-c3:holds:0:14	d2-c3:holds:0:6	b3-c3:holds:0:1	b3-b4:holds:0:1	d3-c3:holds:0:3	d3-d4:holds:0:6	e4-e5:holds:0:5	a5-b4:holds:0:1	a5-b5:loses:-78:1	a5-b6:loses:-79:0	a3-b4:loses:-81:0	a4-b4:loses:-82:0	e3-d4:loses:-157:0
TTT/TTT/T2TT/T1T1T/2S2/S3S/SS1S1/SSS/SSS s 0	c5xc7:holds:0:61
TTT/TTT/TTS1T/T3T/5/S3S/1S1SS/SSS/SSS t 0	d8xb6:holds:2:3	b8xd6:holds:1:1	c8xc6:holds:1:57	b7xd7:holds:0:0
TTT/TTT/TTTTT/T1TT1/2T1T/SSSSS/SSSSS/SSS/SSS s 0	d4xb6:holds:2:22	e4xe6:holds:2:25
TTT/TTT/TTTT1/TTT1T/S1T2/SSS1S/SS1SS/SSS/SSS t 0	c5xc3:holds:0:58
TTT/TTT/TTTT1/TTT1T/S4/SS2S/SSTSS/SSS/SSS s 0	b2xd4:holds:0:25	c2xc4:holds:0:33
TTT/TTT/TTT1T/T1TTT/2S2/1SSSS/2SSS/SSS/SSS t 0	a6-a5:holds:0:1	d6-e5:holds:0:12	d6-d7:holds:0:0	a6-b6:holds:-2:1	c6-b6:loses:-69:1	d6-d5:loses:-79:0	b7-b6:loses:-83:0	e6-e5:loses:-84:0	c7-b6:loses:-150:0	c7-d7:loses:-151:0	a7-b6:loses:-153:0	e7-d7:loses:-154:0
TTT/TTT/TTTTT/T1T1T/S1S2/S1S1S/SS1SS/1SS/SSS t 0	a6-b6:holds:0:17	c6-b6:holds:0:13	c6-d6:holds:0:24	e6-d6:holds:0:21	b7-b6:holds:0:19	d7-d6:holds:0:16	e6-e5:holds:-1:17	c7-b6:loses:-150:19	c7-d6:loses:-150:0	a7-b6:loses:-151:1	e7-d6:loses:-156:1
TTT/T2/TT1TT/TTT1T/2T2/S3S/SSSSS/SSS/SSS s 0	b3-b4:holds:0:3	c3-b4:holds:0:3	c3-c4:holds:0:4	c3-d4:holds:0:8	d3-d4:holds:0:9	a4-a5:holds:0:10	a4-b4:holds:-1:3	e4-d4:holds:-1:9	e4-e5:holds:-2:10	e3-d4:holds:-3:3	a3-b4:loses:-154:1
TTT/TTT/TTT1T/T1TTT/2S2/2SSS/S1SSS/SSS/SSS t 0	d6xb4:holds:0:10
TTT/TTT/T1TTT/T1T1T/5/SSST1/SSS1S/SSS/SSS s 0	c4xe4:holds:0:5	e3xc5:holds:-4:2	c3xe5:loses:-161:6
TTT/TTT/TTTTT/T1T2/5/S3S/SSSSS/SSS/SSS s 0	c3-b4:holds:1:1	a3-b4:holds:0:1	b3-b4:holds:0:138	c3-c4:holds:0:2	c3-d4:holds:0:2	d3-d4:holds:0:1	e3-d4:holds:0:0	a4-b4:holds:0:2	a4-a5:holds:0:1	e4-d4:holds:0:1	e4-e5:holds:0:115
TTT/TTT/TTTTT/T3T/2S1T/SS2S/SS1SS/SSS/SSS s 0	b2-c3:holds:0:0	c2-c3:holds:0:0	d2-c3:holds:0:2	b3-c3:holds:0:0	d3-c3:holds:0:1	b4-c3:holds:0:2	b4-c4:holds:0:1	b4-a5:holds:0:0	b4-b5:holds:0:5	c5-d5:loses:-79:0	c5-b6:loses:-79:1	c5-c6:loses:-79:1	c5-d6:loses:-80:0	c5-b5:loses:-81:0	c5-d4:loses:-151:0	d3-d4:loses:-152:0	e4-d4:loses:-152:1	c5-c4:loses:-152:0	a4-a5:loses:-220:0	e3-d4:loses:-223:0
TTT/TTT/TTTT1/TTT1T/S1T2/SSS1S/S1SSS/SSS/SSS t 0	e6-d6:holds:0:4	e6-e7:holds:0:17	c5-b5:loses:-79:2	c5-d5:loses:-84:1	d7-d6:loses:-84:10	e6-e5:loses:-88:2	d7-e7:loses:-151:3	c5-d6:loses:-153:1	c5-d4:loses:-219:1	b6-b5:loses:-219:2	c6-d6:loses:-223:1	c7-d6:loses:-273:1
TTT/TTT/TTTTT/T1T1T/T2S1/SSS1S/SSS1S/SSS/SSS t 0	c6-d6:holds:2:0	c6-b6:holds:1:1	b7-b6:holds:1:0	a5-b5:holds:0:0	a5-b6:holds:0:1	a6-b6:holds:0:0	c6-c5:holds:0:3	e6-e5:holds:0:3	e6-d6:holds:0:2	c7-b6:holds:0:3	c7-d6:holds:0:1	e7-d6:holds:0:3	a7-b6:holds:-1:3	d7-d6:holds:-1:2
TTT/TTT/T1TTT/T1T2/4T/S1S2/SSSSS/SSS/SSS s 0	a3-b4:holds:0:7	b3-b4:holds:0:5	d3-d4:holds:0:5	e3-d4:holds:0:3	a4-b4:holds:0:3	a4-a5:holds:0:5	c4-b4:holds:0:4	c4-d4:holds:0:3	c4-c5:holds:0:3	c3-b4:loses:-86:2	e3-e4:loses:-86:0	c3-d4:loses:-153:1
TTT/TTT/TTT1T/TTTTT/2S2/SSSSS/2SSS/SSS/SSS t 0	b6-a5:holds:2:10	b6-b5:holds:0:1	d6-d7:holds:0:6	d6-e5:holds:-1:3	d6-d5:loses:-79:3	e6-e5:loses:-84:0	a6-a5:loses:-87:1	c7-d7:loses:-149:0	e7-d7:loses:-156:0
TTT/TTT/TTTTT/T1T1T/S4/SS2S/SS1SS/SSS/SSS s 0	d3-d4:holds:1:0	b2-c3:holds:0:1	c2-c3:holds:0:1	d2-c3:holds:0:2	b3-c3:holds:0:0	d3-c3:holds:0:0	b4-c3:holds:0:0	b4-c4:holds:0:2	b4-b5:holds:0:2	e4-d4:holds:0:0	e4-e5:holds:0:1	a5-b5:holds:0:0	b4-c5:loses:-79:1	a5-b6:loses:-79:0	e3-d4:loses:-157:2
TTT/TTT/TTTT1/TTT1T/S1T2/1SS1S/SSSSS/SSS/SSS t 0	a6xa4:holds:0:42
TTT/TTT/1TTTT/T1TT1/2T2/S1SST/SSSSS/SSS/SSS s 0	d4xb6:holds:0:33	e3xe5:loses:-83:9
TTT/TTT/TTTT1/TTT1T/S1T2/S1SSS/SSS1S/SSS/SSS t 0	e6-e7:holds:0:1	d7-e7:holds:0:3	d7-d6:holds:-1:4	e6-d6:holds:-2:0	c5-b5:loses:-79:0	c5-b4:loses:-82:0	e6-e5:loses:-84:3	c5-d5:loses:-85:26	b6-b5:loses:-152:0	c5-d6:loses:-156:1	c6-d6:loses:-222:2	c7-d6:loses:-227:1
TTT/TTT/TTTT1/TTT2/2S1T/SSSS1/2SSS/SSS/SSS t 0	c6-d6:holds:2:3	e5-e6:holds:0:1	b6-a5:holds:0:9	d7-e7:holds:0:4	b6-b5:loses:-80:2	e5-e4:loses:-81:0	e5-d5:loses:-81:5	e5-d6:loses:-84:0	d7-d6:loses:-84:1	a6-a5:loses:-89:0	c7-d6:loses:-222:0
TTT/TTT/TTTT1/T1T2/S1S1T/S1S2/SSS2/SSS/SSS t 0	d7-e7:holds:2:8	e5-e6:holds:1:6	c6-d6:holds:1:8	e5-e4:holds:0:11	a6-b6:holds:0:1	b7-b6:holds:0:3	d7-d6:holds:0:2	e5-d5:loses:-80:0	c6-b6:loses:-80:1	e5-d4:loses:-81:0	e5-d6:loses:-84:0	a7-b6:loses:-86:0	c7-d6:loses:-86:1	c7-b6:loses:-157:0
TTT/TTT/TTT1T/T3T/S2T1/S3S/SS1SS/SSS/SSS s 0	b2-c3:holds:1:3	d2-c3:holds:1:1	c2-c3:holds:0:1	a3-b4:holds:0:1	b3-c3:holds:0:2	b3-b4:holds:0:0	d3-c3:holds:0:2	d3-d4:holds:0:1	a4-b4:holds:0:0	e4-d4:holds:0:1	e4-e5:holds:0:16	a5-b4:holds:0:0	a5-b6:loses:-79:0	a5-b5:loses:-80:2	e3-d4:loses:-86:0
TTT/TTT/TTTTT/T1T1T/5/SS2S/SSSSS/SSS/SSS s 0	d3-d4:holds:0:0	b4-c4:holds:0:37	b4-a5:holds:0:1	b4-c5:holds:0:0	e4-d4:holds:0:0	e4-e5:holds:0:0	b4-b5:loses:-79:0	e3-d4:loses:-85:0	c3-c4:loses:-153:0	c3-d4:loses:-153:0	a4-a5:loses:-153:0
TTT/TTT/TTTTT/TTTTT/S4/SSSSS/S1SSS/SSS/SSS s 0	d4-d5:holds:1:0	b4-b3:holds:0:1	b4-c5:holds:0:1	d4-c5:holds:0:4	d4-e5:holds:0:1	c4-c5:loses:-79:2	a5-b5:loses:-80:0	a3-b3:loses:-84:2	b4-b5:loses:-84:0	e4-e5:loses:-84:0	c3-b3:loses:-150:0
TTT/TTT/TTTT1/TTT1T/S1T1S/S1S2/SSSSS/SSS/SSS t 0	e6xe4:holds:2:34
TTT/TTT/TTTT1/TTT2/S1T2/S1S1T/SSSSS/SSS/SSS s 0	e3xe5:holds:-1:34
TTT/TTT/TTTT1/TTT2/S1T1S/S1S2/SSSS1/SSS/SSS t 0	c5-b4:holds:2:2	c5-d5:holds:2:1	c5-b5:holds:1:1	c5-d6:holds:1:0	d7-d6:holds:0:2	d7-e7:holds:0:24	c5-d4:loses:-83:0	b6-b5:loses:-155:4	c6-d6:loses:-155:0	c7-d6:loses:-160:0
TTT/TTT/TTTT1/1TTST/5/T1S1S/SSSSS/SSS/SSS t 0	d7xd5:holds:0:32	c7xe5:loses:-157:1
TTT/TTT/T1TTT/T1TT1/1T3/SSS1T/SSSSS/SSS/SSS s 0	e3xe5:holds:0:5	b4xb6:holds:0:3
TTT/TTT/2TTT/T1TT1/1T3/S1S1T/SSSSS/SSS/SSS s 0	e3xe5:holds:0:32
TTT/TTT/TTT2/1TT1T/S2T1/2S1S/1SSSS/SSS/SSS t 0	d5-c5:holds:0:3	d5-e5:holds:0:2	b6-c5:holds:0:19	e6-e7:holds:0:1	d5-d6:loses:-83:1	e6-e5:loses:-83:1	b6-a6:loses:-84:1	e6-d6:loses:-84:1	c6-c5:loses:-156:1	d5-d4:loses:-157:0	c6-d6:loses:-158:0	b6-b5:loses:-222:0	c7-d7:loses:-282:1	a7-a6:loses:-283:1	c7-d6:loses:-333:0
TTT/TTT/TTTTT/T1T1T/T1S2/SSS1S/SSSS1/SSS/SSS t 0	c6-d6:holds:2:0	c7-b6:holds:1:5	a5-b6:holds:0:0	a6-b6:holds:0:2	c6-b6:holds:0:1	e6-e5:holds:0:0	e6-d6:holds:0:0	b7-b6:holds:0:2	d7-d6:holds:0:4	a5-b5:loses:-79:0	a7-b6:loses:-84:0	c7-d6:loses:-150:0	e7-d6:loses:-154:1
TTT/TTT/TTTT1/TTT1T/2T2/SSS1S/SSSSS/SSS/SSS t 0	e6-d6:holds:0:1	e6-e7:holds:0:0	d7-d6:holds:0:2	d7-e7:holds:0:1	c5-d4:loses:-81:1	b6-a5:loses:-82:0	c5-d5:loses:-83:1	e6-e5:loses:-84:0	c5-d6:loses:-155:1	c6-d6:loses:-158:1	c5-b5:loses:-159:2	a6-a5:loses:-185:20	b6-b5:loses:-220:1	c7-d6:loses:-282:0
TTT/TTT/TTTT1/TTT1T/S1T2/S1SS1/SSSSS/SSS/SSS t 0	e6-d6:holds:0:3	e6-e7:holds:0:1	d7-d6:holds:0:3	d7-e7:holds:0:1	e6-e5:holds:-1:3	c5-b5:loses:-79:1	c5-b4:loses:-82:0	c5-d5:loses:-84:17	b6-b5:loses:-152:0	c5-d6:loses:-153:1	c6-d6:loses:-221:0	c7-d6:loses:-228:1
TTT/TTT/TTTTT/1T1TT/5/SS2S/SSSSS/SSS/SSS s 0	b4-b5:holds:1:1	a4-a5:holds:0:0	b4-c4:holds:0:1	b4-a5:holds:0:0	b4-c5:holds:0:40	e4-d4:holds:0:1	e4-e5:holds:0:1	d3-d4:loses:-62:0	c3-d4:loses:-151:0	c3-c4:loses:-152:0	e3-d4:loses:-155:0
TTT/TTT/TTTTT/3TT/T4/SS2S/SSSSS/SSS/SSS s 0	a4xa6:holds:1:41
TTT/TTT/TTTTT/TT2S/5/S2S1/SSSSS/SSS/SSS t 0	e7xe5:holds:0:41
TTT/TTT/TTTT1/TT3/4T/S2S1/SSSSS/SSS/SSS s 0	d4-e4:holds:1:20	b3-b4:holds:0:0	a4-b4:holds:0:0	a4-a5:holds:0:0	d4-c4:holds:0:0	d4-c5:holds:0:19	d4-d5:loses:-80:1	a3-b4:loses:-86:1	c3-b4:loses:-152:0	c3-c4:loses:-152:0	e3-e4:loses:-154:0
TTT/TTT/TTTT1/T1T2/1SS1T/S1S2/SSS2/SSS/SSS t 0	d7-e7:holds:3:2	e5-e4:holds:1:1	e5-e6:holds:1:2	c6-d6:holds:1:1	d7-d6:holds:1:17	e5-d5:holds:0:0	a6-a5:holds:0:6	a6-b6:holds:0:0	e5-d6:holds:-1:0	c6-b6:loses:-80:1	e5-d4:loses:-81:0	b7-b6:loses:-85:0	c7-b6:loses:-151:0	a7-b6:loses:-156:1	c7-d6:loses:-221:0
TTT/TTT/TTTT1/T1T2/S1S1T/1SS2/SSS2/SSS/SSS t 0	a6xa4:holds:3:31
TTT/TTT/TTTT1/2T2/2S1T/TSS2/SSS2/SSS/SSS s 0	a3xa5:holds:-2:31
TTT/TTT/TTTT1/2T2/S1S1T/1SS2/1SS2/SSS/SSS t 0	d7-e7:holds:4:15	e5-e6:holds:1:2	e5-e4:holds:0:1	b7-b6:holds:0:8	e5-d4:loses:-81:0	e5-d5:loses:-81:0	c6-b6:loses:-81:2	e5-d6:loses:-84:0	c6-d6:loses:-84:0	a7-a6:loses:-84:2	d7-d6:loses:-84:0	a7-b6:loses:-85:0	c7-b6:loses:-158:0	c7-d6:loses:-225:1
TTT/TTT/TTTT1/T1T2/3ST/SSS2/SSS2/SSS/SSS t 0	e5xc5:holds:0:31
TTT/TTT/TTTT1/T1T2/2T2/SSS2/SSS2/SSS/SSS s 0	b4xd6xb6:holds:0:580
TTT/TTT/TTTT1/TS3/5/S1S2/SSS2/SSS/SSS t 0	a6xc6:holds:0:47	a7xc5:holds:0:181	c7xa5:holds:0:290	b7xb5:loses:-85:62
TTT/TTT/TTT1T/TTTTT/2S2/S1SSS/S1SSS/SSS/SSS t 0	d6xb4:holds:2:14
TTT/TTT/T1TTT/T1TTT/5/SSSTS/SSS1S/SSS/SSS s 0	e3xc5:holds:0:6	c3xe5:loses:-151:8
TTT/TTT/TTTTT/TT2T/S3T/SS2S/SSSSS/SSS/SSS t 0	e5-d6:holds:0:0	b6-c5:holds:0:5	b6-c6:holds:0:1	c7-d6:holds:0:0	d7-d6:holds:0:2	e5-d5:loses:-79:1	b6-b5:loses:-79:1	e5-d4:loses:-80:0	e6-d6:loses:-81:0	c7-c6:loses:-150:0	e7-d6:loses:-151:3
TTT/TTT/T1TTT/TT1TT/5/SS2S/SSSSS/SSS/SSS s 0	c3-d4:holds:1:1	b4-c4:holds:0:0	b4-a5:holds:0:1	b4-b5:holds:0:0	b4-c5:holds:0:34	e4-d4:holds:0:0	e4-e5:holds:0:0	c3-c4:loses:-80:0	a4-a5:loses:-81:0	d3-d4:loses:-84:0	e3-d4:loses:-156:1
TTT/TTT/TTT1T/1TT1T/S1T2/2SSS/1SSSS/SSS/SSS s 0	b3-a3:holds:0:9	d4-e5:holds:0:14	d4-d5:loses:-80:2	a5-b5:loses:-81:1	a5-a6:loses:-81:2	b3-b4:loses:-84:0	a5-a4:loses:-85:6	a5-b4:loses:-85:1	c4-b4:loses:-86:0	e4-e5:loses:-88:0	c3-b4:loses:-223:0
TTT/TTT/TTTTT/T2TT/2S1T/SSS1S/SSS1S/SSS/SSS s 0	c5-d4:holds:0:19	c4-d4:loses:-79:0	c5-b5:loses:-79:4	c5-c6:loses:-79:0	c3-d3:loses:-80:2	c5-b6:loses:-81:0	b4-a5:loses:-83:2	e4-d4:loses:-83:4	a4-a5:loses:-85:19	e3-d3:loses:-90:0	b4-b5:loses:-152:1	c3-d4:loses:-153:1	e3-d4:loses:-154:0	c5-d5:loses:-156:0
TTT/TTT/TTTT1/T1T2/1S2T/SSS2/SSS2/SSS/SSS t 0	e5-e6:holds:2:1	a6-b6:holds:2:0	d7-e7:holds:2:2	c6-d6:holds:1:0	e5-d4:holds:0:1	e5-e4:holds:0:1	e5-d6:holds:0:0	a6-a5:holds:0:5	c6-c5:holds:0:0	a7-b6:holds:0:7	b7-b6:holds:0:1	e5-d5:loses:-78:0	c6-b6:loses:-80:0	c7-d6:loses:-81:7	d7-d6:loses:-81:2	c7-b6:loses:-158:1
TTT/TTT/TT1TT/T1TTT/2S1T/SSSS1/SSSS1/SSS/SSS s 0	c5xc7:holds:0:50
TTT/TTT/TTSTT/TT2T/T4/1SSSS/1SSSS/SSS/SSS t 0	b8xd6:holds:2:3	c8xc6:holds:2:47
TTT/TTT/TTTTT/T3T/T1S2/S3S/SSSSS/SSS/SSS t 0	a5-b6:holds:0:2	e6-d6:holds:0:2	b7-b6:holds:0:3	c7-b6:holds:0:2	c7-c6:holds:0:168	c7-d6:holds:0:2	d7-d6:holds:0:1	e6-e5:holds:-2:2	a5-b4:loses:-79:0	a5-b5:loses:-79:0	a6-b6:loses:-82:0	a7-b6:loses:-154:1	e7-d6:loses:-156:2
TTT/TTT/TTT1T/TTTTT/2S2/2SSS/SSSSS/SSS/SSS t 0	d6xb4:holds:0:11
TTT/TTT/T1TTT/T1TTT/5/SSST1/SSSSS/SSS/SSS s 0	d3xd5:holds:0:3	e3xc5:holds:0:4	c4xe4:holds:0:2	c3xe5:loses:-166:2
TTT/TTT/TTTT1/TTT1T/S1T2/SS2S/SSSSS/SSS/SSS t 0	e6-e7:holds:0:14	d7-e7:holds:0:2	d7-d6:loses:-79:4	c5-b5:loses:-80:0	e6-d6:loses:-81:0	c5-c4:loses:-82:0	e6-e5:loses:-151:1	c5-d6:loses:-158:0	c5-d5:loses:-161:0	c6-d6:loses:-161:0	b6-b5:loses:-219:0	c5-d4:loses:-220:0	c7-d6:loses:-225:0
TTT/T1T/T2TT/T1T1T/5/S3S/SS1S1/SSS/SSS s 0	b2-c3:holds:0:7	c2-c3:holds:0:6	a4-b4:holds:0:1	e4-e3:holds:0:5	d2-c3:holds:-1:3	b3-c3:holds:-1:3	d3-c3:holds:-1:4	d3-e3:holds:-1:3	d3-d4:holds:-1:4	e4-d4:holds:-1:4	a4-a5:holds:-2:9	e4-e5:loses:-81:1	a3-b4:loses:-230:4	b3-b4:loses:-230:3
TTT/TTT/TTTT1/TTT2/2S1T/1SSS1/1SSSS/SSS/SSS t 0	a6-a5:holds:0:6	b6-a5:holds:0:2	b6-b5:holds:0:3	d7-e7:holds:0:1	e5-e4:loses:-79:0	e5-d5:loses:-81:0	c6-d6:loses:-83:1	e5-e6:loses:-84:1	e5-d6:loses:-86:0	d7-d6:loses:-152:1	c7-d6:loses:-221:0
TTT/TTT/TTTT1/TTT1T/S1T2/S2SS/SSSSS/SSS/SSS t 0	e6-d6:holds:-2:1	e6-e7:holds:-2:3	d7-e7:holds:-2:0	c5-b4:loses:-80:0	c5-c4:loses:-80:0	c5-b5:loses:-80:0	c6-d6:risky:-80:0	e6-e5:loses:-80:1	d7-d6:loses:-83:2	c5-d6:loses:-86:0	b6-b5:loses:-153:0	c5-d5:loses:-158:12	c7-d6:loses:-229:1
TTT/TTT/TTTTT/T3T/T1S1T/SS1SS/SSS1S/SSS/SSS s 0	c3-d3:holds:0:1	c3-c4:holds:0:1	d4-c4:holds:-1:2	c5-c4:holds:-1:2	b4-c4:holds:-2:1	d4-d3:holds:-2:2	b4-b5:loses:-77:2	d4-d5:loses:-78:1	c5-b5:loses:-79:0	c5-c6:loses:-79:0	c5-d5:loses:-80:0	c5-b6:loses:-80:0	e3-d3:loses:-153:0	c5-d6:loses:-159:0
TTT/TTT/TTTT1/T3T/2T2/S1S1S/SS1SS/SSS/SSS t 0	c5xc3:holds:0:359
TTT/TTT/TTTT1/T3T/5/S3S/SSTSS/SSS/SSS s 0	b2xd4:holds:1:3	c2xc4:holds:1:350	d2xb4:holds:1:6
TTT/TTT/TTTT1/TTT2/2S1T/S1SS1/S1SSS/SSS/SSS t 0	d7-e7:holds:0:4	b6-a5:holds:-2:5	b6-b5:loses:-80:0	e5-e4:loses:-81:0	e5-d5:loses:-81:1	e5-e6:loses:-82:2	d7-d6:loses:-84:1	e5-d6:loses:-86:1	a6-a5:loses:-87:0	c6-d6:loses:-87:0	c7-d6:loses:-223:0
TTT/TTT/TTTTT/TTTT1/2S1S/S1SS1/1SSSS/SSS/SSS t 0	d6xb4:holds:2:13
TTT/TTT/TTTTT/2TTT/S4/1SSTS/SSSS1/SSS/SSS s 0	d3xd5:holds:0:9	c3xe5:loses:-88:4
TTT/TTT/TTT1T/TTTTT/S1T2/SSSSS/S1SSS/SSS/SSS s 0	d4-e5:holds:0:6	b4-b3:holds:-1:3	a5-b5:loses:-78:1	d4-d5:loses:-79:1	b4-b5:loses:-84:0	e4-e5:loses:-85:1	c3-b3:loses:-149:1	a3-b3:loses:-155:1
TTT/TTT/TTTT1/T1T2/4T/SSSS1/SSS2/SSS/SSS t 0	e5-e4:holds:0:0	e5-d6:holds:0:1	e5-e6:holds:0:0	a6-b6:holds:0:0	c6-c5:holds:0:1	a7-b6:holds:0:1	b7-b6:holds:0:0	d7-d6:holds:0:2	d7-e7:holds:0:5	a6-a5:holds:-1:4	c6-b6:loses:-80:1	c6-d6:loses:-80:0	e5-d5:loses:-83:0	c7-d6:loses:-159:3	c7-b6:loses:-162:0
TTT/TTT/TTTT1/TTT2/4T/SSSS1/1SSSS/SSS/SSS t 0	e5-d5:holds:0:0	a6-a5:holds:0:1	b6-a5:holds:0:1	c6-c5:holds:0:1	d7-e7:holds:0:2	e5-e6:holds:-1:0	e5-e4:loses:-80:0	b6-c5:loses:-81:1	e5-d6:loses:-83:2	c6-d6:loses:-83:0	d7-d6:loses:-84:1	b6-b5:loses:-156:0	c7-d6:loses:-224:2
TTT/TTT/TTT1T/TTTTT/2S2/1SSSS/1SSSS/SSS/SSS t 0	b6-a5:holds:0:1	b6-b5:holds:0:2	d6-e5:holds:0:0	d6-d7:holds:0:0	a6-a5:holds:-2:1	d6-d5:loses:-81:0	c7-d7:loses:-149:0	e6-e5:loses:-152:0	e7-d7:loses:-156:0
TTT/TTT/TTTTT/TT1TT/S1S2/1SS1S/SSSS1/SSS/SSS t 0	a6xa4:holds:3:4	b6xd4:holds:3:6
TTT/TTT/TTTTT/T3T/T4/S1S1S/SSSSS/SSS/SSS t 0	a5-b6:holds:0:5	e6-e5:holds:0:1	e6-d6:holds:0:3	a7-b6:holds:0:3	b7-b6:holds:0:1	c7-b6:holds:0:3	c7-c6:holds:0:2	c7-d6:holds:0:147	d7-d6:holds:0:2	e7-d6:holds:0:5	a5-b4:loses:-79:0	a5-b5:loses:-80:0	a6-b6:loses:-153:1
TTT/TTT/TT1TT/T1TTT/2S1T/SSS1S/SSS1S/SSS/SSS s 0	c5xc7:holds:0:38
TTT/TTT/TTSTT/TT2T/T4/S1SSS/S1SSS/SSS/SSS t 0	b8xd6:holds:1:18	c8xc6:holds:0:20
TTT/TTT/TTTT1/TTT2/2S1T/2SS1/SSSSS/SSS/SSS t 0	e5-e6:holds:0:1	a6-a5:holds:0:2	b6-a5:holds:0:1	d7-e7:holds:0:1	b6-b5:loses:-80:0	e5-e4:loses:-81:1	e5-d5:loses:-82:2	d7-d6:loses:-83:1	e5-d6:loses:-85:1	c6-d6:loses:-85:0	c7-d6:loses:-222:0
TTT/TTT/TTTT1/TTT1T/S4/SSS1S/SS1SS/S1S/SSS t 0	e6-e7:holds:0:1	d7-e7:holds:0:2	c6-c5:holds:-1:23	e6-d6:holds:-1:1	b6-b5:loses:-79:0	e6-e5:loses:-80:0	d7-d6:loses:-84:1	b6-c5:loses:-94:2	c6-d6:loses:-153:2	c7-d6:loses:-330:1
TTT/TTT/TTT1T/TTT1T/S1ST1/S3S/SSSSS/SSS/SSS t 0	d5xb5:holds:0:22	c6xc4:loses:-78:4	b6xd4:loses:-79:0
TTT/TTT/TTTTT/T1T1T/S1S2/S2SS/1S1SS/SSS/SSS t 0	c6xc4:holds:1:8
TTT/TTT/TTTTT/T3T/S4/S1TSS/1S1SS/SSS/SSS s 0	d4xb4:holds:0:8
TTT/TTT/TTTTT/T3T/S4/SS2S/1S1SS/SSS/SSS t 0	b7-b6:holds:1:0	c7-b6:holds:1:2	c7-c6:holds:1:0	a6-b6:holds:0:0	e6-e5:holds:0:2	e6-d6:holds:0:0	c7-d6:holds:0:1	d7-d6:holds:0:1	e7-d6:holds:0:1	a7-b6:loses:-155:1
TTT/TTT/TTT1T/T1TTT/S1S2/1SS1S/SSS2/SSS/SSS t 0	a6xa4:holds:2:14
TTT/TTT/T1TTT/TTT2/2S2/S1SST/2SSS/SSS/SSS s 0	e3xe5:holds:0:14
TTT/TTT/TTT1T/2TTT/S1S2/1SS1S/1SS2/SSS/SSS t 0	d6-e5:holds:2:7	c6-b6:holds:1:0	d6-d7:holds:1:4	d6-d5:loses:-79:0	e6-e5:loses:-84:0	a7-a6:loses:-84:1	a7-b6:loses:-84:0	b7-b6:loses:-84:2	c7-b6:loses:-153:0	c7-d7:loses:-153:0	e7-d7:loses:-154:0
TTT/TTT/T1TTT/TTT1T/2S1T/SSSS1/SSSS1/SSS/SSS s 0	d3-e3:holds:0:4	d4-e3:holds:0:9	b4-a5:holds:-1:5	a4-a5:holds:-2:4	c5-b5:holds:-12:2	d4-e4:loses:-91:0	b4-b5:loses:-156:2	d4-d5:loses:-156:0	c5-d6:loses:-158:1	c5-d5:loses:-160:0
TTT/TTT/TTTTT/TT1TT/2S2/SSSS1/SSSS1/SSS/SSS t 0	b6-a5:holds:1:1	b6-c6:holds:0:0	d6-d5:holds:0:0	d6-e5:holds:0:3	d6-c6:holds:0:1	b6-b5:loses:-78:1	a6-a5:loses:-81:1	e6-e5:loses:-82:2	c7-c6:loses:-149:0
TTT/TTT/TTTTT/TTT1T/S3S/STS1S/SSSSS/SSS/SSS s 0	b3xb5:holds:0:6	a3xc5:holds:-1:5
TTT/TTT/T1TTT/T1T1T/T1S2/SSSS1/SSS2/SSS/SSS s 0	d4-e3:holds:0:7	d4-e5:holds:0:1	d4-d3:holds:-4:0	d4-d5:loses:-84:1	c5-b6:loses:-84:0	c5-d5:loses:-85:1	c3-d3:loses:-156:0	c5-b5:loses:-156:0	b4-b5:loses:-157:0	d4-e4:loses:-157:2	c5-d6:loses:-224:0
TTT/TTT/TTTTT/T1TTS/2T2/SSSS1/SSSSS/SSS/SSS t 0	e7xe5:holds:0:25
TTT/TTT/TTTT1/T1TT1/2T1T/SSSS1/SSSSS/SSS/SSS s 0	d4xb6:holds:2:26
TTT/TTT/TTTT1/TSTT1/4T/SSS2/SSSSS/SSS/SSS t 0	a7xc5:holds:0:18	b7xb5:holds:0:3	c7xa5:loses:-85:5
TTT/TTT/TTTTT/T2TT/2S1T/SSS2/SSSSS/SSS/SSS s 0	a4-a5:holds:0:4	c5-d4:holds:0:6	c5-b5:loses:-80:6	c5-d5:loses:-80:2	c5-b6:loses:-81:1	c5-c6:loses:-81:2	d3-d4:loses:-83:1	e3-d4:loses:-83:3	e3-e4:loses:-90:3	c3-d4:loses:-152:0	b4-a5:loses:-153:2	c4-d4:loses:-153:3	b4-b5:loses:-154:0
TTT/TTT/TTTTT/T1T1T/5/SSS2/SSSSS/SSS/SSS t 0	c6-d6:holds:1:3	a6-a5:holds:0:0	a6-b6:holds:0:0	c6-c5:holds:0:1	c6-b6:holds:0:0	e6-e5:holds:0:0	e6-d6:holds:0:0	b7-b6:holds:0:1	c7-d6:holds:0:0	d7-d6:holds:0:0	a7-b6:holds:-1:0	c7-b6:loses:-153:0	e7-d6:loses:-154:0
TTT/TTT/TTT1T/TTT1T/S2TS/S1S2/SSSSS/SSS/SSS t 0	e6xe4:holds:2:21
TTT/TTT/TTT1T/TTT2/S2T1/S1S1T/SSSSS/SSS/SSS s 0	e3xe5xc5:holds:0:21
TTT/TTT/TTT1T/TTT2/S1S2/S1S2/SSSS1/SSS/SSS t 0	b6xd4xb4:holds:2:21
TTT/TTT/TTT1T/T1T2/S4/ST3/SSSS1/SSS/SSS s 0	b3xb5:holds:0:7	a4xc4:holds:0:8	a3xc5:loses:-83:6
TTT/TTT/TTTTT/TTT2/S1T1T/SSSSS/S1SSS/SSS/SSS s 0	b4xd6:holds:0:2	e4xe6:holds:0:7
TTT/TTT/TTTTT/T1T1T/1S3/S2SS/S1SSS/SSS/SSS t 0	a6-a5:holds:0:0	a6-b6:holds:0:0	c6-c5:holds:0:1	c6-b6:holds:0:1	c6-d6:holds:0:0	e6-e5:holds:0:1	e6-d6:holds:0:0	c7-b6:holds:0:0	d7-d6:holds:0:1	b7-b6:holds:-1:0	c7-d6:loses:-154:0	a7-b6:loses:-156:0	e7-d6:loses:-158:1
TTT/TTT/TTT1T/TTT1T/2S2/S1SSS/2SSS/SSS/SSS t 0	b6-a5:holds:3:3	c6-d6:holds:0:0	e6-e5:holds:0:0	e6-d6:holds:0:2	e7-d7:holds:0:1	b6-b5:loses:-78:0	a6-a5:loses:-84:0	c7-d6:loses:-151:0	c7-d7:loses:-151:0	e7-d6:loses:-157:0
TTT/TTT/TTTTT/TTTT1/2S2/S1SSS/S1SSS/SSS/SSS t 0	d6xb4:holds:2:10
TTT/TTT/TTTTT/2TTT/5/SSSTS/SSS1S/SSS/SSS s 0	c3xe5:holds:0:9	e3xc5:holds:0:1
TTT/TTT/TT1TT/TT1TT/T1S2/SS1SS/SSSSS/S1S/SSS s 0	d4-c4:holds:0:0	d4-d5:holds:0:2	d4-e5:holds:0:6	c5-c4:holds:-25:3	b2-c2:loses:-78:0	c5-d5:loses:-78:1	c1-c2:loses:-79:2	d2-c2:loses:-79:0	b4-b5:loses:-79:0	c5-b5:loses:-79:0	c5-c6:loses:-79:3	b4-c4:loses:-88:1	c3-c2:loses:-151:0	c3-c4:loses:-154:0	e4-e5:loses:-158:1
TTT/TTT/TTTTT/TTT1T/ST2S/S1S1S/SSSSS/SSS/SSS s 0	a5xc5:holds:0:9
TTT/TTT/TTTTT/TTT1T/2S1S/S1S1S/SSSSS/SSS/SSS t 0	b6xd4xb4:holds:0:9
TTT/TTT/TTTTT/T1T1T/S4/S2TS/SSSSS/SSS/SSS s 0	c3xe5:holds:0:1	e4xc4:holds:0:2	e3xc5:loses:-79:3	d3xd5:loses:-80:4
TTT/TTT/TTTTT/TT1TT/2S2/SS1SS/SSSSS/SS1/SSS s 0	e1-d2:holds:0:2	c2-d2:holds:0:1	c3-d2:holds:0:1	d4-c4:holds:0:1	d4-d5:holds:0:1	d4-e5:holds:0:0	c5-c4:holds:0:0	c5-b5:holds:0:0	c3-c4:holds:-4:3	c5-d5:loses:-78:0	b4-c4:loses:-79:0	b4-a5:loses:-79:0	c5-c6:loses:-79:0	b4-b5:loses:-214:0	a4-a5:loses:-219:0	e4-e5:loses:-219:0
TTT/TTT/TTTTT/TT3/S3T/SS2S/SS1SS/SSS/SSS s 0	e4xe6:holds:2:5
TTT/TTT/TTTTT/TT2S/S4/SS3/SS1SS/SSS/SSS t 0	e7xe5:holds:0:5
TTT/TTT/TTTT1/TT3/S3T/SS3/SS1SS/SSS/SSS s 0	c2-c3:holds:2:1	d2-c3:holds:2:0	b2-c3:holds:1:0	d3-d4:holds:1:0	b4-b5:holds:1:1	b3-c3:holds:0:0	d3-c3:holds:0:0	b4-c3:holds:0:1	b4-c4:holds:0:1	b4-c5:holds:0:1	e3-e4:loses:-84:0	a5-b5:loses:-88:0	e3-d4:loses:-158:0
TTT/TTT/TTT1T/TTT1T/ST3/S3S/SSSSS/SSS/SSS s 0	a5xc5:holds:0:22
TTT/TTT/TTT1T/TTT1T/2S2/S3S/SSSSS/SSS/SSS t 0	b6xd4:holds:0:5	c6xc4:holds:0:17
TTT/TTT/TTTTT/TSTT1/4T/SSS1S/SSSSS/SSS/SSS t 0	a7xc5:holds:0:1	b7xb5:holds:0:12	c7xa5:loses:-85:9
TTT/T1T/TT1TT/T1TTT/4T/SSSS1/SSSS1/SSS/SSS s 0	d3-e3:holds:-1:6	a4-a5:holds:-1:6	b4-a5:holds:-1:9	d4-e3:holds:-1:10	d4-c5:holds:-1:2	b4-c5:holds:-2:10	d4-d5:loses:-82:1	d4-e4:loses:-89:2	c4-c5:loses:-157:1	b4-b5:loses:-161:0
TTT/TTT/TTTTT/TTT2/1S2S/S1SS1/2SSS/SSS/SSS t 0	b6xb4:holds:2:9
TTT/TTT/TTTTT/2T1T/S4/1SSTS/SSS2/SSS/SSS s 0	c3xe5:holds:0:14
TTT/TTT/TTTTT/T1T2/S3S/S1SS1/3SS/SSS/SSS t 0	c6-c5:holds:2:1	c6-b6:holds:1:1	c6-d6:holds:1:1	b7-b6:holds:1:2	d7-d6:holds:1:4	a6-b6:holds:0:3	e7-d6:holds:0:1	c7-b6:loses:-83:0	c7-d6:loses:-84:1	e7-e6:loses:-86:0	a7-b6:loses:-154:0
TTT/TTT/TTTTT/TTTT1/2S2/2SSS/SSSSS/SSS/SSS t 0	d6xb4:holds:0:9
TTT/TTT/TTTTT/2TTT/5/SSST1/SSSSS/SSS/SSS s 0	d3xd5:holds:0:1	e3xc5:holds:0:5	c4xe4:holds:0:1	c3xe5:loses:-86:2
TTT/TTT/TT1TT/T1TTT/2S1T/SSS2/SSSSS/SSS/SSS s 0	c5xc7:holds:0:29
TTT/TTT/TTSTT/TT2T/T4/2SSS/SSSSS/SSS/SSS t 0	b8xd6:holds:1:17	c8xc6:holds:1:12
TTT/TTT/TTTTT/TT2T/S1T1T/SS1SS/SSSSS/SSS/SSS s 0	b4xd6:holds:2:9
TTT/TTT/TTTTT/TT1ST/S3T/S2SS/SSSSS/SSS/SSS t 0	e6xc6:holds:0:1	d7xd5:holds:0:2	e7xc5:holds:-1:6
TTT/TTT/TTTT1/TTT1T/S4/SS1SS/SS1SS/1SS/SSS t 0	c6-c5:holds:0:19	e6-e5:holds:0:1	e6-e7:holds:0:3	d7-e7:holds:0:1	b6-b5:loses:-80:1	e6-d6:loses:-89:0	b6-c5:loses:-94:0	c6-d6:loses:-154:0	d7-d6:loses:-158:0	c7-d6:loses:-283:0
TTT/TTT/TTTTT/TT2T/T4/SSSSS/S1SSS/SSS/SSS t 0	b6-b5:holds:1:0	c7-d6:holds:1:0	a5-b5:holds:0:0	b6-c5:holds:0:18	b6-c6:holds:0:0	e6-d6:holds:0:0	c7-c6:holds:0:0	d7-d6:holds:0:0	e6-e5:loses:-80:1	e7-d6:loses:-154:0
TTT/TTT/TTTTT/TTT1T/S2TS/S1S1S/SSSSS/SSS/SSS s 0	e5xc5:holds:0:6
TTT/TTT/TTTTT/TTT1T/S1S2/S1S1S/SSSSS/SSS/SSS t 0	b6xd4xb4:holds:0:6
TTT/TTT/TTTTT/T1T1T/S4/ST2S/SSSSS/SSS/SSS s 0	b3xb5:holds:0:1	a4xc4:holds:0:1	a3xc5:loses:-79:4
TTT/TTT/TTTTT/TT1TT/2S2/SSS1S/SSS1S/SSS/SSS t 0	b6xd4:holds:2:8
TTT/TTT/TTTTT/T2TT/5/SSSTS/SSS1S/SSS/SSS s 0	e3xc5:holds:-1:6	c3xe5:loses:-153:2
TTT/TTT/TTTTT/T1T1T/5/S1S1S/SSSSS/SSS/SSS t 0	a6-a5:holds:0:6	a6-b6:holds:0:5	c6-c5:holds:0:4	c6-b6:holds:0:0	c6-d6:holds:0:5	e6-e5:holds:0:3	e6-d6:holds:0:2	a7-b6:holds:0:2	b7-b6:holds:0:2	d7-d6:holds:0:2	e7-d6:holds:0:3	c7-b6:loses:-153:2	c7-d6:loses:-153:1
TTT/TTT/TTT1T/TTT1T/S2T1/SSS1S/SS1SS/SSS/SSS t 0	d5-c5:holds:0:0	d5-e5:holds:0:2	d5-d6:holds:0:2	c6-d6:holds:0:2	e6-e5:holds:0:6	d5-d4:holds:-1:1	e6-d6:holds:-1:0	c6-c5:loses:-79:0	b6-b5:loses:-84:1	c7-d7:loses:-84:1	e7-d7:loses:-84:0	b6-c5:loses:-153:0	e7-d6:loses:-166:2	c7-d6:loses:-220:0
TTT/TTT/TT1TT/TT1TT/2S1T/SS1SS/SSSSS/SS1/SSS s 0	c5-c4:holds:-13:4	c5-b5:loses:-74:0	b4-c4:loses:-78:0	b4-a5:loses:-78:1	c5-c6:loses:-78:2	e1-d2:loses:-79:2	d4-d5:loses:-79:2	c5-d5:loses:-79:2	c2-d2:loses:-80:1	d4-c4:loses:-86:0	c3-d2:loses:-151:0	c3-c4:loses:-155:0	a4-a5:loses:-158:0	b4-b5:loses:-214:0
TTT/TTT/TTTTT/TT2T/2S1S/S1SS1/2SSS/SSS/SSS t 0	e6xe4:holds:2:9
TTT/TTT/TTTTT/TT3/2S2/S1SST/2SSS/SSS/SSS s 0	e3xe5:holds:-2:9
TTT/TTT/TTTTT/TT3/2S1S/S1SS1/2SS1/SSS/SSS t 0	b6-a5:holds:2:2	e7-d6:holds:2:2	b6-c6:holds:1:3	d7-d6:holds:1:1	b6-b5:loses:-79:0	e7-e6:loses:-82:1	c7-c6:loses:-153:0	c7-d6:loses:-153:0	a6-a5:loses:-154:0
TTT/TTT/TTTTT/TT1T1/S4/SS2S/SS1SS/SSS/SSS s 0	b2-c3:holds:1:0	c2-c3:holds:0:0	d2-c3:holds:0:1	b3-c3:holds:0:0	d3-c3:holds:0:0	d3-d4:holds:0:1	b4-c3:holds:0:0	b4-c4:holds:0:0	b4-b5:holds:0:0	b4-c5:holds:0:0	e4-d4:holds:0:0	e4-e5:holds:0:1	a5-b5:holds:0:0	e3-d4:loses:-223:0
TTT/TTT/T1TTT/TT1TT/T1S2/SS2S/SSSSS/SSS/SSS s 0	c5-d4:holds:0:1	c5-d5:holds:0:3	c5-c6:holds:0:0	d3-d4:holds:-1:1	c5-c4:holds:-1:0	c5-b5:loses:-78:0	b4-c4:loses:-81:1	b4-b5:loses:-82:0	e4-e5:loses:-84:0	e3-d4:loses:-85:0	c3-d4:loses:-149:0	e4-d4:loses:-159:1	c3-c4:loses:-219:0
TTT/TTT/TT1TT/T3T/T4/S3S/SSSSS/SSS/SSS s 0	c3-b4:holds:1:5	b3-b4:holds:0:0	c3-c4:holds:0:3	c3-d4:holds:0:3	d3-d4:holds:0:0	e3-d4:holds:0:0	a4-b4:holds:0:1	e4-d4:holds:0:0	e4-e5:holds:0:0	a3-b4:loses:-155:0
TTT/TTT/TTT1T/1TT1T/S2T1/2SSS/1SSSS/SSS/SSS t 0	d5-c5:holds:1:1	d5-e5:holds:0:2	d5-d6:holds:0:0	e6-e5:holds:0:0	e6-d6:holds:0:1	b6-a6:loses:-80:0	c6-d6:loses:-84:0	e7-d7:loses:-87:0	c6-c5:loses:-154:0	e7-d6:loses:-163:1	b6-b5:loses:-220:0	b6-c5:loses:-220:0	a7-a6:loses:-220:0	c7-d6:loses:-221:0	c7-d7:loses:-221:0
TTT/TTT/TTT1T/T1TTT/2S2/SSS2/SSS1S/SSS/SSS t 0	a6-a5:holds:0:0	a6-b6:holds:0:2	c6-b6:holds:0:1	d6-e5:holds:0:3	d6-d7:holds:0:1	e6-e5:holds:0:1	d6-d5:loses:-80:0	b7-b6:loses:-84:0	c7-d7:loses:-152:0	c7-b6:loses:-153:0	e7-d7:loses:-153:0	a7-b6:loses:-155:0
TTT/TTT/TTT1T/T1T1T/5/S2SS/S1SSS/SSS/SSS t 0	a6-a5:holds:0:0	a6-b6:holds:0:0	c6-c5:holds:0:3	c6-b6:holds:0:1	c6-d6:holds:0:0	e6-e5:holds:0:1	e6-d6:holds:0:0	b7-b6:holds:0:0	c7-d7:holds:0:0	e7-d7:holds:0:0	c7-d6:loses:-82:1	a7-b6:loses:-85:0	e7-d6:loses:-85:0	c7-b6:loses:-155:0
TTT/TTT/TTTTT/TTTT1/2S2/SSSSS/2SSS/SSS/SSS t 0	b6-a5:holds:0:2	d6-e5:holds:0:3	d6-e6:holds:0:1	b6-b5:loses:-79:0	d6-d5:loses:-81:0	a6-a5:loses:-85:0	e7-e6:loses:-156:0
TTT/TTT/TTTTT/TT2T/2S2/S1SSS/2SSS/SSS/SSS t 0	b6-a5:holds:2:4	c7-d6:holds:1:1	b6-c6:holds:0:0	e6-e5:holds:0:0	d7-d6:holds:0:1	b6-b5:loses:-79:0	a6-a5:loses:-80:0	e6-d6:loses:-83:0	c7-c6:loses:-151:0	e7-d6:loses:-154:0
TTT/TTT/TTTT1/T1T2/2S1T/S1S1S/2SSS/SSS/SSS t 0	a6-b6:holds:2:2	c6-b6:holds:2:1	b7-b6:holds:2:4	e5-e6:holds:0:1	d7-e7:holds:0:0	e5-d4:loses:-82:0	e5-d5:loses:-82:0	e5-d6:loses:-84:0	a6-a5:loses:-85:0	c6-d6:loses:-87:1	d7-d6:loses:-155:0	a7-b6:loses:-156:0	c7-b6:loses:-158:1	c7-d6:loses:-223:0
TTT/TTT/TTTT1/T1T2/2SST/S1S2/2SSS/SSS/SSS t 0	c6-d6:holds:1:0	e5-e6:holds:0:0	a6-a5:holds:0:5	a6-b6:holds:0:0	c6-b6:holds:0:2	b7-b6:holds:0:1	d7-d6:holds:0:1	d7-e7:holds:0:0	e5-e4:loses:-79:1	e5-d4:loses:-80:0	e5-d6:loses:-82:0	a7-b6:loses:-84:0	c7-b6:loses:-159:0	c7-d6:loses:-222:0
TTT/TTT/TTT1T/TT1TT/S4/SS2S/SS1SS/SSS/SSS s 0	b2-c3:holds:0:0	c2-c3:holds:0:0	d2-c3:holds:0:0	b3-c3:holds:0:0	d3-c3:holds:0:0	d3-d4:holds:0:0	b4-c3:holds:0:0	b4-c4:holds:0:0	b4-b5:holds:0:0	b4-c5:holds:0:0	e4-d4:holds:0:0	e4-e5:holds:0:2	a5-b5:holds:0:0	e3-d4:loses:-225:0
TTT/TTT/TTT1T/TTT1T/S2T1/S1SSS/SSSS1/SSS/SSS t 0	d5-c5:holds:0:0	d5-e5:holds:0:2	d5-d6:holds:0:2	e6-e5:holds:0:1	e7-d7:holds:-2:1	e6-d6:loses:-79:1	c6-d6:loses:-80:0	c6-c5:loses:-151:3	b6-b5:loses:-218:0	b6-c5:loses:-219:0	c7-d6:loses:-219:1	c7-d7:loses:-220:1	e7-d6:loses:-223:2
TTT/TTT/TTT1T/TTT1T/S2T1/S1SSS/SS1SS/SSS/SSS t 0	d5-e5:holds:0:3	d5-d6:holds:0:1	e6-e5:holds:0:1	e6-d6:holds:0:0	d5-c5:holds:-2:2	c6-d6:loses:-80:1	e7-d7:loses:-84:3	b6-c5:loses:-151:0	c6-c5:loses:-151:0	b6-b5:loses:-219:0	c7-d7:loses:-219:1	c7-d6:loses:-220:0	e7-d6:loses:-224:2
TTT/TTT/TTTTT/TT1TT/S1S2/2SSS/1SSSS/SSS/SSS t 0	a6xa4:holds:2:3	d6xb4:holds:0:0
TTT/TTT/TTTTT/TT1TT/2S2/SSS2/SSSSS/SSS/SSS t 0	b6xd4:holds:0:3
TTT/TTT/TTTTT/T2TT/5/SSST1/SSSSS/SSS/SSS s 0	d3xd5:holds:0:1	e3xc5:holds:0:1	c4xe4:holds:0:1	c3xe5:loses:-161:0
TTT/TTT/TTTTT/T3T/T1S1T/SS1SS/SSSSS/SS1/SSS s 0	c3-d2:holds:0:1	b4-c4:holds:-10:0	e1-d2:holds:-11:1	d4-c4:holds:-17:0	c2-d2:holds:-20:1	c5-c4:holds:-24:0	b4-b5:loses:-78:1	d4-d5:loses:-78:0	c5-b5:loses:-79:0	c5-d5:loses:-79:0	c5-b6:loses:-79:0	c5-c6:loses:-79:0	c5-d6:loses:-79:0	c3-c4:loses:-82:0
TTT/TTT/TTTTT/T1T1T/SS3/S2SS/S2SS/SSS/SSS t 0	a6-b6:holds:0:0	c6-c5:holds:0:0	c6-b6:holds:0:0	c6-d6:holds:0:1	e6-e5:holds:0:1	e6-d6:holds:0:0	d7-d6:holds:0:1	b7-b6:loses:-81:0	c7-b6:loses:-151:0	c7-d6:loses:-151:0	a7-b6:loses:-156:1	e7-d6:loses:-156:0
TTT/TTT/TTTTT/T1T1T/S1S2/S2SS/SSSSS/1S1/SSS t 0	c6xc4:holds:0:46
TTT/TTT/TTTTT/T3T/S4/S1TSS/SSSSS/1S1/SSS s 0	d4xb4:holds:0:0	c3xc5:loses:-92:46
TTT/TTT/TTTTT/TTT2/S1T2/SSS1S/S1SSS/SSS/SSS s 0	b4xd6:holds:0:17
TTT/TTT/TTTTT/TTTS1/S4/S1S1S/S1SSS/SSS/SSS t 0	c6xe6:holds:0:0	d7xd5:holds:0:17	e7xc5:holds:-4:0	c7xe5:loses:-157:0
TTT/TTT/TTTTT/TT1T1/2S2/S3S/SSSSS/SSS/SSS t 0	b6xd4:holds:0:18	d6xb4:holds:0:22
TTT/TTT/TTT1T/TT1TT/2S2/S3S/SSSSS/SSS/SSS t 0	b6xd4:holds:0:0	d6xb4:holds:0:34
TTT/TTT/TTTTT/TT1TT/2S2/SS1SS/SSS1S/SSS/SSS s 0	c3-d3:holds:0:0	c3-c4:holds:0:0	b4-c4:holds:0:0	b4-a5:holds:0:0	b4-b5:holds:0:0	d4-d3:holds:0:0	d4-d5:holds:0:1	d4-e5:holds:0:0	c5-b5:holds:0:1	c5-d5:holds:0:0	d4-c4:holds:-1:0	c5-c4:holds:-1:0	c5-c6:loses:-79:0	e3-d3:loses:-80:1	e4-e5:loses:-219:0	a4-a5:loses:-220:0
TTT/TTT/TT1TT/TT1TT/T1S2/SS1SS/SSSSS/SS1/SSS s 0	d4-c4:holds:0:0	d4-d5:holds:0:4	d4-e5:holds:0:2	c5-c4:holds:-13:1	b4-c4:loses:-78:0	c5-d5:loses:-78:0	e1-d2:loses:-79:1	c5-b5:loses:-79:0	c5-c6:loses:-79:0	c2-d2:loses:-80:1	c3-d2:loses:-151:0	c3-c4:loses:-157:0	b4-b5:loses:-215:0	e4-e5:loses:-219:1
TTT/TTT/TTT1T/TTT1T/3T1/SSS1S/SSSSS/SSS/SSS t 0	d5-c5:holds:0:1	d5-e5:holds:0:1	e6-e5:holds:0:1	d5-d6:holds:-1:1	e6-d6:holds:-1:2	d5-d4:loses:-79:0	b6-a5:loses:-79:1	e7-d7:loses:-83:1	c6-d6:loses:-84:1	b6-c5:loses:-152:0	c6-c5:loses:-152:0	e7-d6:loses:-158:2	a6-a5:loses:-164:0	b6-b5:loses:-220:0	c7-d7:loses:-220:1	c7-d6:loses:-221:0
TTT/TTT/TTTTT/TTT2/S1T2/SS2S/SSSSS/SSS/SSS s 0	b4xd6:holds:1:14
TTT/TTT/TTTTT/TTTS1/S4/S3S/SSSSS/SSS/SSS t 0	c6xe6:holds:0:13	e7xc5:holds:0:0	d7xd5:loses:-79:0	c7xe5:loses:-158:1
TTT/TTT/TTTT1/T1T2/2S1T/2SS1/S1SSS/SSS/SSS t 0	e5-e6:holds:0:2	a6-b6:holds:0:0	d7-e7:holds:0:1	c6-b6:holds:-1:0	b7-b6:holds:-1:0	a6-a5:holds:-2:3	e5-e4:loses:-80:0	e5-d5:loses:-80:0	c6-d6:loses:-83:0	e5-d6:loses:-84:0	d7-d6:loses:-85:1	a7-b6:loses:-156:1	c7-b6:loses:-158:0	c7-d6:loses:-223:0
TTT/TTT/TTTTT/TT2T/2S2/SSS2/SSS1S/SSS/SSS t 0	b6xd4:holds:0:7
TTT/TTT/TTTTT/T3T/5/SSST1/SSS1S/SSS/SSS s 0	c4xe4:holds:0:6	e3xc5:holds:-1:2	c3xe5:loses:-158:6
TTT/TTT/TTTTT/TTTT1/2S2/1SSSS/1SSSS/SSS/SSS t 0	a6-a5:holds:0:1	b6-a5:holds:0:0	d6-e5:holds:0:0	d6-e6:holds:0:2	b6-b5:loses:-80:1	d6-d5:loses:-82:0	e7-e6:loses:-156:0
TTT/TTT/TTTTT/T1TTT/2S2/SSSS1/SSSS1/SSS/SSS s 0	d3-e3:holds:0:0	a4-a5:holds:0:1	b4-a5:holds:0:0	d4-e3:holds:0:1	d4-e4:holds:0:0	d4-e5:loses:-79:0	c5-d5:loses:-84:1	b4-b5:loses:-153:0	d4-d5:loses:-156:0	c5-b5:loses:-158:0	c5-b6:loses:-160:1
TTT/TTT/TTTTT/TTTT1/S1T1S/SSS1S/S1SSS/SSS/SSS t 0	d6-e6:holds:1:21	c5-d4:holds:0:0	c5-b5:loses:-80:0	c5-d5:loses:-81:0	b6-b5:loses:-153:0	d6-d5:loses:-154:0	e7-e6:loses:-156:0
TTT/TTT/TTTTT/T1TT1/S1S2/2SSS/2SSS/SSS/SSS t 0	d6xb4:holds:1:1	a6xa4:holds:0:4
TTT/TTT/TTTTT/T1TT1/2S1S/S1SS1/2SSS/SSS/SSS t 0	d6xb4:holds:2:5
TTT/TTT/TTT1T/T1TTT/2S2/SSSS1/SSS2/SSS/SSS t 0	d6-e5:holds:3:2	e6-e5:holds:1:0	a6-a5:holds:0:0	a6-b6:holds:0:0	c6-b6:holds:0:1	d6-d5:holds:0:2	d6-d7:holds:0:0	c7-d7:loses:-79:0	b7-b6:loses:-83:0	c7-b6:loses:-150:0	e7-d7:loses:-153:0	a7-b6:loses:-155:0
TTT/TTT/TT1TT/T3T/S3T/S3S/SS1SS/SSS/SSS s 0	b2-c3:holds:0:1	c2-c3:holds:0:0	d2-c3:holds:0:1	a3-b4:holds:0:0	b3-c3:holds:0:0	b3-b4:holds:0:0	d3-c3:holds:0:0	d3-d4:holds:0:0	e4-d4:holds:0:0	a5-b4:holds:0:0	a5-b5:holds:0:0	a5-b6:loses:-79:0	a4-b4:loses:-83:0	e3-d4:loses:-225:0
TTT/TTT/TTT1T/TTT1T/S2T1/SSS1S/S1SSS/SSS/SSS t 0	d5-e5:holds:0:0	d5-d6:holds:0:2	e6-e5:holds:0:2	e6-d6:holds:0:1	d5-d4:loses:-84:0	c6-d6:loses:-84:1	e7-d7:loses:-84:1	d5-c5:loses:-151:0	c6-c5:loses:-151:0	b6-c5:loses:-156:0	b6-b5:loses:-219:0	c7-d7:loses:-219:0	c7-d6:loses:-220:0	e7-d6:loses:-221:4
TTT/TTT/TTTTT/TTT2/S4/S1SSS/S2SS/SSS/SSS t 0	c6-c5:holds:2:4	c6-d6:holds:0:0	d7-d6:holds:0:2	e7-e6:holds:0:3	b6-b5:loses:-80:0	b6-c5:loses:-81:0	e7-d6:loses:-84:0	c7-d6:loses:-152:0
TTT/TTT/TTTTT/T3T/T1S1T/SS2S/SSSSS/SSS/SSS s 0	c3-c4:holds:0:0	c3-d4:holds:0:1	d3-d4:holds:0:1	c5-d4:holds:0:0	c5-c4:holds:-2:1	b4-c4:loses:-79:0	b4-b5:loses:-79:0	c5-d5:loses:-79:0	c5-b6:loses:-79:0	c5-c6:loses:-79:0	c5-d6:loses:-79:0	c5-b5:loses:-80:0	e3-d4:loses:-153:0	e4-d4:loses:-153:1
TTT/TTT/TTTTT/TT2T/S1T1T/SSSSS/S1SSS/SSS/SSS s 0	b4xd6:holds:1:4	c4xc6:holds:0:3
TTT/TTT/TT1TT/T1T1T/T1S2/S3S/SSSSS/SSS/SSS s 0	c5xc7:holds:0:168
TTT/TTT/TTSTT/T3T/T4/S3S/SSSSS/SSS/SSS t 0	d8xb6:holds:1:8	b8xd6:holds:0:0	c8xc6:holds:0:160
TTT/TTT/TTT1T/TTTTT/S3T/SS1SS/SSSSS/SSS/SSS s 0	d4-c5:holds:2:3	b4-c4:holds:0:0	b4-b5:holds:0:0	b4-c5:holds:0:0	d4-c4:holds:0:1	d4-d5:holds:0:0	c3-c4:holds:-6:0	a5-b5:loses:-79:0
TTT/TTT/TTTTT/TT2T/2S2/1SSSS/2SSS/SSS/SSS t 0	a6-a5:holds:2:1	b6-a5:holds:2:0	b6-b5:holds:0:1	b6-c6:holds:0:0	e6-e5:holds:0:1	e6-d6:holds:0:2	d7-d6:loses:-69:0	c7-c6:loses:-79:0	c7-d6:loses:-81:0	e7-d6:loses:-154:0
TTT/TTT/TTTTT/3TT/T1S2/SS2S/SS1SS/SSS/SSS s 0	a4xa6:holds:2:2
TTT/TTT/TTTTT/TT2S/2S2/S2S1/SS1SS/SSS/SSS t 0	e7xe5xc3:holds:0:2
TTT/TTT/TTTT1/TT3/2S2/S4/SSTSS/SSS/SSS s 0	b2xd4:holds:2:1	d2xb4:holds:1:1	c2xc4:loses:-82:0
TTT/TTT/TTTTT/T1T1T/2S2/SS2S/SS1SS/SSS/SSS s 0	b2-c3:holds:0:0	d2-c3:holds:0:0	b3-c3:holds:0:0	d3-c3:holds:0:0	b4-c3:holds:0:0	b4-c4:holds:0:0	c5-b5:holds:0:1	c5-d5:holds:0:0	c2-c3:loses:-79:0	d3-d4:loses:-79:0	b4-a5:loses:-79:0	b4-b5:loses:-79:0	c5-b6:loses:-79:0	c5-d6:loses:-79:1	e3-d4:loses:-80:0	e4-e5:loses:-152:0	e4-d4:loses:-153:0	c5-c4:loses:-153:0	c5-d4:loses:-153:0	a4-a5:loses:-155:0
TTT/TTT/TTTTT/T1T2/S4/S3S/SS1SS/SSS/SSS s 0	a5-b4:holds:1:0	b2-c3:holds:0:1	c2-c3:holds:0:0	d2-c3:holds:0:0	a3-b4:holds:0:0	b3-c3:holds:0:0	b3-b4:holds:0:0	d3-c3:holds:0:0	d3-d4:holds:0:0	e3-d4:holds:0:2	e4-d4:holds:0:0	e4-e5:holds:0:0	a5-b5:loses:-79:0	a5-b6:loses:-79:0	a4-b4:loses:-83:0
TTT/TTT/TT1TT/TT1TT/2S1T/SS1SS/SSS1S/SSS/SSS s 0	b4-c4:holds:0:3	b4-a5:holds:0:0	b4-b5:holds:0:0	d4-d3:holds:0:1	d4-d5:holds:0:1	c5-c4:holds:-2:1	c5-b5:loses:-78:1	c5-d5:loses:-79:0	c5-c6:loses:-79:0	d4-c4:loses:-86:0	c3-d3:loses:-151:0	e3-d3:loses:-154:0	c3-c4:loses:-156:0	a4-a5:loses:-160:0
TTT/TTT/TTT1T/TTT1T/S2T1/SSS1S/1SSSS/SSS/SSS t 0	d5-d4:holds:1:0	d5-c5:holds:0:0	d5-e5:holds:0:0	d5-d6:holds:0:2	e6-e5:holds:0:3	e6-d6:holds:-1:1	c6-d6:loses:-83:0	e7-d7:loses:-83:0	c6-c5:loses:-150:1	b6-c5:loses:-153:1	e7-d6:loses:-158:2	b6-b5:loses:-219:0	c7-d7:loses:-219:0	c7-d6:loses:-220:0
TTT/TTT/TT1TT/TT1TT/T1S2/SS1SS/SSS1S/SSS/SSS s 0	d4-d3:holds:0:1	d4-c4:holds:0:0	d4-d5:holds:0:3	d4-e5:holds:0:2	c5-c4:holds:0:0	c5-b5:loses:-79:1	c5-d5:loses:-79:1	b4-b5:loses:-80:1	c5-c6:loses:-81:0	e3-d3:loses:-87:1	b4-c4:loses:-92:0	c3-d3:loses:-151:0	c3-c4:loses:-155:0	e4-e5:loses:-161:0
TTT/TTT/TTT1T/T1TTT/5/SSSSS/SSS2/SSS/SSS t 0	d6-c5:holds:3:2	c6-c5:holds:1:1	a6-a5:holds:0:0	a6-b6:holds:0:0	c6-b6:holds:0:0	d6-e5:holds:0:0	d6-d7:holds:0:0	e6-e5:holds:0:1	c7-d7:holds:0:0	d6-d5:loses:-79:0	b7-b6:loses:-83:0	e7-d7:loses:-93:0	a7-b6:loses:-154:0	c7-b6:loses:-155:0
TTT/TTT/TT1TT/TTTTT/S3T/SSSSS/S1SSS/SSS/SSS s 0	a5xc7xc5:holds:16:6
TTT/TTT/TT1TT/TT2T/T1S2/SSSSS/SSS1S/SSS/SSS t 0	b6-b5:holds:-5:3	b6-c7:loses:-150:0	d7-c7:loses:-150:0	c8-c7:loses:-150:2	b6-c6:loses:-151:0	b7-c7:loses:-151:0	d8-c7:loses:-151:0	b8-c7:loses:-152:0	d7-d6:loses:-155:0	a5-b5:loses:-220:0	e6-e5:loses:-222:1	e6-d6:loses:-223:0	e7-d6:loses:-278:0
TTT/TTT/TTT1T/TTT2/S1T1S/S1S2/SSSS1/SSS/SSS s 0	a5-b4:holds:0:0	e5-e4:holds:0:3	d3-e3:holds:-1:3	b3-b4:holds:-2:8	c4-d4:holds:-4:0	c4-b4:loses:-79:2	e5-d5:loses:-81:0	e5-e6:loses:-81:1	a5-b5:loses:-83:0	d3-d4:loses:-84:1	e5-d6:loses:-84:0	a4-b4:loses:-85:0	e5-d4:loses:-85:1	c3-b4:loses:-154:2	a3-b4:loses:-156:0	c3-d4:loses:-222:3
TTT/TTT/TTTTT/TTT1S/S1T2/SSSS1/S1SSS/SSS/SSS t 0	e7xe5:holds:0:7
TTT/TTT/TTTT1/TTT2/S1T1T/SSSS1/S1SSS/SSS/SSS s 0	b4xd6:holds:0:9
TTT/TTT/TTTT1/TTTS1/S3T/S1SS1/S1SSS/SSS/SSS t 0	c6xe6:holds:0:4	d7xd5:holds:0:5
TTT/TTT/TTTTT/1T1TT/S4/SS2S/SS1SS/SSS/SSS s 0	b2-c3:holds:0:1	c2-c3:holds:0:0	d2-c3:holds:0:0	b3-c3:holds:0:0	d3-c3:holds:0:0	b4-c3:holds:0:0	b4-c4:holds:0:0	b4-b5:holds:0:0	b4-c5:holds:0:0	e4-d4:holds:0:2	e4-e5:holds:0:1	d3-d4:holds:-1:1	a5-a6:loses:-79:0	a5-b5:loses:-80:0	e3-d4:loses:-225:0
TTT/TTT/T1TTT/TT1TT/T1S2/SS1SS/SSSSS/SS1/SSS s 0	d4-d5:holds:1:1	d4-c4:holds:0:0	d4-e5:holds:0:4	c5-c4:holds:-8:1	e1-d2:holds:-15:1	b4-c4:loses:-79:0	c5-b5:loses:-79:0	c5-d5:loses:-79:0	c5-c6:loses:-79:1	c2-d2:loses:-80:0	c3-d2:loses:-149:0	c3-c4:loses:-155:0	b4-b5:loses:-216:0	e4-e5:loses:-219:0
TTT/TTT/TTTTT/TT1TT/S3T/SS1SS/SSSSS/SSS/SSS s 0	b4-c4:holds:0:1	b4-b5:holds:0:1	b4-c5:holds:0:0	d4-c4:holds:0:0	d4-c5:holds:0:0	d4-d5:holds:0:1	c3-c4:loses:-80:0	a5-b5:loses:-81:0
TTT/TTT/TTT1T/1TTST/5/T1S1S/SSSSS/SSS/SSS t 0	e7xc5:holds:1:3	c7xe5:loses:-153:0
TTT/TTT/2TTT/T1TT1/2T2/S1S1T/SSSSS/SSS/SSS s 0	e3xe5:holds:0:3
TTT/TTT/TTT2/1TT1T/S1T2/2S1S/1SSSS/SSS/SSS t 0	c5-b5:holds:1:1	b6-b5:holds:0:0	b6-a6:holds:0:0	e6-d6:holds:0:1	e6-e7:holds:0:1	e6-e5:loses:-82:0	c5-d6:loses:-83:0	c5-b4:loses:-85:0	c5-d5:loses:-86:0	a7-a6:loses:-89:0	c6-d6:loses:-156:0	c5-d4:loses:-157:0	c7-d7:loses:-223:0	c7-d6:loses:-224:0
TTT/TTT/TTTTT/T1TT1/S1S2/1SS1S/SSS2/SSS/SSS t 0	a6xa4:holds:1:5
TTT/TTT/TTTTT/1TT2/2S2/S1SST/2SSS/SSS/SSS s 0	e3xe5:holds:0:5
TTT/TTT/TTTTT/1TT2/2S1S/S1SS1/2SS1/SSS/SSS t 0	b6-a6:holds:1:1	c6-d6:holds:1:0	b6-a5:holds:0:3	d7-d6:holds:0:1	b6-b5:loses:-80:0	e7-d6:loses:-84:0	e7-e6:loses:-85:0	c7-d6:loses:-153:0	a7-a6:loses:-154:0
TTT/TTT/TTTTT/2T1T/S1S2/1SS1S/1SS2/SSS/SSS s 0	b3-a3:holds:0:0	b4-a3:holds:0:0	b4-a4:holds:0:0	e4-e3:holds:0:1	e4-d4:holds:0:0	a5-a4:holds:0:1	a5-b5:holds:0:1	a5-a6:loses:-82:0	e4-e5:loses:-83:0	c5-b5:loses:-85:0	b4-b5:loses:-86:2	c5-d4:loses:-86:1	a5-b6:loses:-157:0	c5-b6:loses:-158:0	c5-d6:loses:-166:0	c3-d3:loses:-177:1	c3-d4:loses:-178:1	c5-d5:loses:-195:0	c4-d4:loses:-221:0
TTT/TTT/TTTTT/T1TTT/2S2/SSSSS/SSS2/SSS/SSS s 0	b4-a5:holds:0:4	d4-d3:holds:0:1	d4-e3:holds:0:1	d4-e5:holds:0:1	e4-e3:holds:0:0	a4-a5:holds:-1:0	e4-e5:loses:-84:1	b4-b5:loses:-153:0	d4-d5:loses:-155:0	c5-d5:loses:-156:0	c5-b5:loses:-222:0	c5-b6:loses:-223:0	c3-d3:loses:-225:0
TTT/TTT/TTTTT/TTTT1/S1S2/2SSS/1SSSS/SSS/SSS t 0	a6xa4:holds:0:1	d6xb4:holds:0:1
TTT/TTT/TTT1T/TT2T/5/S1T1S/SSSSS/SSS/SSS s 0	c3xc5:holds:0:17
TTT/TTT/TTT1T/TT2T/2S2/S3S/SS1SS/SSS/SSS t 0	b6xd4:holds:0:17
TTT/TTT/TTT1T/T3T/5/S2TS/SS1SS/SSS/SSS s 0	e3xc5:holds:0:5	e4xc4:holds:0:7	d3xd5:loses:-81:5
TTT/TTT/1TTT1/T1TT1/2T1T/SSS2/SSSSS/SSS/SSS s 0	b4-a5:holds:2:7	c4-d4:holds:2:3	d3-d4:holds:0:8	b4-b5:loses:-79:0	e3-d4:loses:-84:0	a4-a5:loses:-85:1	e3-e4:loses:-86:0	c3-d4:loses:-153:0
TTT/TTT/TTT2/2T1T/S1TT1/2S1S/1SSSS/SSS/SSS s 0	b3-a3:holds:2:2	c4-d4:holds:0:3	e4-d4:holds:0:3	e4-e5:holds:0:3	a5-a4:holds:0:3	a5-b4:holds:0:1	a5-b5:holds:0:0	b3-b4:holds:-2:1	a5-a6:loses:-79:1	a5-b6:loses:-81:0	c4-b4:loses:-83:2	d3-d4:loses:-84:0	c3-d4:loses:-154:0	e3-d4:loses:-158:0	c3-b4:loses:-221:0
TTT/TTT/TTTTT/T1T1T/2S1T/SS1SS/SSS1S/SSS/SSS s 0	b4-c4:holds:0:0	b4-a5:holds:0:2	b4-b5:holds:0:1	d4-d3:holds:0:1	d4-c4:holds:0:0	c5-c4:holds:0:0	c5-b5:holds:0:2	c5-d5:holds:0:0	d4-d5:loses:-79:0	c5-b6:loses:-79:0	c3-d3:loses:-151:0	c3-c4:loses:-153:0	a4-a5:loses:-156:0	c5-d6:loses:-157:0	e3-d3:loses:-223:0
TTT/TTT/TTT1T/1TT1T/S1T1S/2S1S/1SSSS/SSS/SSS t 0	c7-d7:holds:4:0	c5-d4:holds:3:0	c5-b5:holds:2:0	c7-d6:holds:2:12	c5-d5:holds:1:1	c5-d6:holds:1:0	e6-d6:holds:1:1	b6-a6:holds:0:0	c5-b4:loses:-80:0	e7-d7:loses:-81:0	e7-d6:loses:-82:0	b6-b5:loses:-83:0	a7-a6:loses:-85:0	c6-d6:loses:-153:0
TTT/TTT/TTT1T/T1T1T/2S2/2SSS/2SSS/SSS/SSS t 0	c7-d7:holds:4:1	b7-b6:holds:2:0	a6-a5:holds:1:0	a6-b6:holds:1:0	c6-b6:holds:1:0	c6-d6:holds:1:0	e6-d6:holds:1:0	e7-d7:holds:1:0	e6-e5:holds:0:0	c7-b6:loses:-81:0	c7-d6:loses:-150:1	a7-b6:loses:-154:0	e7-d6:loses:-155:0
TTT/TTT/TTTTT/TT2T/2S2/2SSS/S1SSS/SSS/SSS t 0	b6-a5:holds:1:0	a6-a5:holds:0:0	b6-c6:holds:0:0	e6-e5:holds:0:2	c7-d6:holds:0:0	d7-d6:holds:0:0	b6-b5:loses:-79:1	e6-d6:loses:-83:1	c7-c6:loses:-152:0	e7-d6:loses:-155:0
TTT/TTT/TTTTT/TT2T/2S2/SS1SS/2SSS/SSS/SSS t 0	b6-a5:holds:1:1	b6-c6:holds:1:1	c7-d6:holds:1:1	e6-e5:holds:0:1	e6-d6:holds:0:0	b6-b5:loses:-78:0	a6-a5:loses:-80:0	d7-d6:loses:-83:0	e7-d6:loses:-84:0	c7-c6:loses:-151:0
TTT/TTT/TTTT1/T1T2/2S1T/1SSS1/2SSS/SSS/SSS t 0	d7-e7:holds:1:0	e5-e6:holds:0:0	a6-a5:holds:0:0	a6-b6:holds:0:0	c6-b6:holds:0:0	b7-b6:holds:0:4	e5-e4:loses:-80:0	e5-d5:loses:-80:0	c6-d6:loses:-83:0	e5-d6:loses:-84:1	d7-d6:loses:-84:0	a7-b6:loses:-154:0	c7-b6:loses:-159:0	c7-d6:loses:-223:0
TTT/TTT/TTTT1/T1T2/3ST/S1SS1/2SSS/SSS/SSS t 0	e5xc5:holds:0:5
TTT/TTT/TTTT1/T1T2/2T2/S1SS1/2SSS/SSS/SSS s 0	d4xb6xd6:holds:1:5
TTT/TTT/TTTT1/T2S1/5/S1S2/2SSS/SSS/SSS t 0	c7xe5:holds:0:3	d7xd5:holds:0:2
TTT/TTT/TTTTT/T2TT/S4/1SSTS/SSSS1/SSS/SSS s 0	d3xd5:holds:-2:5	c3xe5:loses:-241:1
TTT/TTT/TTTTT/TT1T1/2S2/SSS1T/SSSS1/SSS/SSS s 0	a4-a5:holds:0:1	c5-c6:loses:-80:1	c5-d5:loses:-81:1	d3-e3:loses:-87:0	c5-b5:loses:-99:0	d3-d4:loses:-153:0	c3-d4:loses:-158:0	b4-a5:loses:-158:0	c5-d4:loses:-158:0	c4-d4:loses:-220:0	b4-b5:loses:-279:0
TTT/TTT/T2TT/TT2T/2S2/S3S/SS1S1/SSS/SSS s 0	c2-c3:holds:0:1	d2-c3:holds:0:1	b3-c3:holds:0:1	d3-c3:holds:0:0	d3-e3:holds:0:0	d3-d4:holds:0:2	a4-b4:holds:0:1	e4-e3:holds:0:0	e4-d4:holds:0:0	e4-e5:holds:0:0	c5-b5:holds:0:1	c5-d5:holds:0:0	c5-c6:loses:-79:0	c5-d6:loses:-81:0	a4-a5:loses:-83:0	b2-c3:loses:-84:0	c5-b4:loses:-86:1	c5-c4:loses:-87:0	c5-d4:loses:-87:0	b3-b4:loses:-97:1	a3-b4:loses:-163:0
TTT/TTT/TTTTT/T1TT1/T3T/SSSSS/SSSSS/SSS/SSS s 0	e4xe6:holds:1:6
TTT/TTT/TTTTT/T1TTS/T4/SSSS1/SSSSS/SSS/SSS t 0	e7xe5:holds:0:6
TTT/TTT/TTTT1/T1TT1/T3T/SSSS1/SSSSS/SSS/SSS s 0	b4-c5:holds:1:1	d4-e4:holds:0:3	d4-c5:holds:0:3	b4-b5:loses:-79:0	c4-c5:loses:-80:0	d4-d5:loses:-81:1	e3-e4:loses:-156:0
TTT/TTT/TT1T1/T4/T4/S1S2/SSS2/SSS/SSS s 0	b3-b4:holds:0:18	c3-d3:holds:0:9	c3-d4:holds:0:31	a4-b4:holds:0:17	c4-b4:holds:0:17	c4-d4:holds:0:16	c4-c5:holds:0:174	a3-b4:loses:-100:3	c3-b4:loses:-159:5
TTT/TTT/TTTTT/TT2T/S1S2/1SS1S/SSS2/SSS/SSS t 0	a6xa4:holds:4:3	b6xd4:holds:4:2
TTT/TTT/TTTTT/T1TT1/2S2/1SSSS/2SSS/SSS/SSS t 0	a6-a5:holds:0:1	a6-b6:holds:0:1	c6-b6:holds:0:1	d6-e5:holds:0:0	d6-e6:holds:0:0	b7-b6:holds:0:0	d6-d5:loses:-80:0	a7-b6:loses:-153:0	e7-e6:loses:-154:0	c7-b6:loses:-155:0
TTT/TTT/T1TTT/TT1TT/S4/SS2S/SS1SS/SSS/SSS s 0	b2-c3:holds:0:1	c2-c3:holds:0:0	d2-c3:holds:0:1	b3-c3:holds:0:0	d3-c3:holds:0:0	d3-d4:holds:0:0	b4-c3:holds:0:0	b4-c4:holds:0:0	b4-b5:holds:0:0	b4-c5:holds:0:0	e4-d4:holds:0:0	e4-e5:holds:0:0	a5-b5:holds:0:1	e3-d4:loses:-226:0
TTT/TTT/TTTTT/TTTT1/S1TS1/SSS1S/S1SSS/SSS/SSS t 0	c5xe5:holds:1:12	d6xd4:loses:-80:0
TTT/TTT/TTTTT/TTTT1/S3T/SSS1S/S1SSS/SSS/SSS s 0	e4xe6:holds:0:13
TTT/TTT/TTTTT/TTTTS/S4/SSS2/S1SSS/SSS/SSS t 0	e7xe5:holds:1:13
TTT/TTT/TTTT1/TTTT1/S3T/SSS2/S1SSS/SSS/SSS s 0	c4-c5:holds:0:6	b4-b3:loses:-81:1	a3-b3:loses:-82:1	c3-b3:loses:-83:0	e3-d4:loses:-83:0	c4-d4:loses:-89:1	b4-b5:loses:-91:1	a5-b5:loses:-151:0	e3-e4:loses:-158:0	d3-d4:loses:-159:3	c3-d4:loses:-220:0	b4-c5:loses:-220:0
`.split(`
`).filter(e=>e&&!e.startsWith(`#`)).map(e=>e.split(`	`)).map(([e=``,...t])=>[i(e),t]));function s(e){let t=a(o,e);return((t==null?void 0:t.value)??[]).map(e=>{let[n=``,r,,i]=e.split(`:`);return{move:(t==null?void 0:t.turned(n))??n,verdict:r,played:Number(i)}})}function c(t,a){let o=r;return i(t)===i(e([],``).positions[0])?o[a]??o[n(a)]:void 0}function l(n){for(let r of t){let t=[...r.approach,r.mistake],o=e([...t,...r.punishment]).positions.slice(t.length).map((e,t)=>[i(e),{next:r.punishment[t]}]),s=a(new Map(o),n);if(s)return{trap:r,next:s.value.next&&s.turned(s.value.next)}}}function u(t,n){let{positions:r}=e(n,t),i=e=>r[e];if(!n[0]||s(i(0)).length===0)return;let a=c(i(0),n[0]);for(let[e,t]of n.entries()){var o;let n=s(i(e)).find(e=>e.move===t);if(!n)return{opening:a,turn:e};if(n.verdict===`loses`)return{opening:a,turn:e,loss:{move:t,position:i(e),trap:(o=l(i(e+1)))==null?void 0:o.trap}}}return{opening:a,turn:n.length}}export{s as bookMoves,u as departureOf,c as openingOf,l as trapAt};