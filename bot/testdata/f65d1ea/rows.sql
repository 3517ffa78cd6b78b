-- What commit f65d1ea stored. A test at that commit played three days of commands against
-- SQLite with a controlled clock, stopped at 2027-03-03 17:02:04 UTC, and printed every row
-- as it stood, with TRUE and FALSE in the boolean columns. Never edit these rows, nor the
-- copy of that commit's migration in schema.sql.

INSERT INTO kept (platform, workspace, id, boards, expires) VALUES
('test', 'school', 'sa2fa3175ab56f1bb0dd0', '[{"id":"3x4-3432r"}]', 1806494600000),
('test', 'school', 'sf2727e9f1635d6b27513', '[{"id":"5x5-p5mxc2kn2h"}]', 1806598802000),
('test', 'school', 's3a0f2be28c74c732aaff', '[{"id":"5x5-44s5f25p24"}]', 1806685202000),
('test', 'school', 'sa91748013582503fba68', '[{"id":"3x3-2836"}]', 1806685264000),
('test', 'school', 'sf27caee40ab935251eb6', '[{"id":"3x3-2836","bombs":"AgA="}]', 1806685264000),
('test', 'school', 's1b6fcf3dbc81b805d472', '[{"id":"2x2-2n5"}]', 1806685264000),
('test', 'school', 's1a2f43fba16ec7264646', '[{"id":"2x3-88v","format":"muddy"}]', 1806685264000),
('test', 'school', 's94de20abe52096c258a8', '[{"id":"1x2-59"}]', 1806685264000),
('test', 'school', 'sf2c3cc000ca669369f62', '[{"id":"2x3-8hd","bombs":"AQ=="}]', 1806685264000),
('test', 'school', 'sc5d6b2b55d47c2835fe1', '[{"id":"2x3-l2w","bombs":"AQ=="}]', 1806685264000),
('test', 'school', 's5cb841d6b22cc428ac25', '[{"id":"6x6-7nc2243wq8fdn"}]', 1806685264000),
('test', 'school', 's57db5a7bddf8bebc25b0', '[{"id":"1x3-55","note":"Read with `.` as empty, `x` as soft stone."}]', 1806685264000),
('test', 'school', 's1527d29a86a34fbfe003', '[{"id":"1x4-82k"}]', 1806685264000),
('test', 'school', 's7c3bf9247e5c63885a76', '[{"id":"2x2-72p"}]', 1806685264000);

INSERT INTO sessions (id, platform, workspace, channel, direct, starter, manual, total, created, daily, daily_minute, daily_zone, daily_days, daily_level, phase, ending, round, idle, due, leased_until, wake) VALUES
('ttg3owbi63wnkd', 'test', 'school', 'study', FALSE, 'alice', FALSE, 1, 1803902400000, FALSE, 0, 'UTC', 0, 0, 'ended', 'finished', 1, 0, 0, 0, 0),
('36jkb5mrbabcyo', 'test', 'school', 'daily', FALSE, '', FALSE, 0, 1803902660000, TRUE, 1080, 'Europe/Berlin', 127, 1, 'open', '', 3, 0, 1804179601000, 0, 1804179601000),
('gw4vuqbsfod4u6', 'test', 'school', 'manual', FALSE, 'alice', TRUE, 2, 1804093264000, FALSE, 0, 'UTC', 0, 0, 'waiting', '', 0, 0, 1804179664000, 0, 1804179664000),
('6rz4h4dbj35nzt', 'test', 'school', 'code', FALSE, 'alice', FALSE, 1, 1804093264000, FALSE, 0, 'UTC', 0, 0, 'open', '', 1, 0, 1804094465000, 0, 1804094465000),
('embtnsg3hdshov', 'test', 'school', 'cover', FALSE, 'alice', FALSE, 1, 1804093264000, FALSE, 0, 'UTC', 0, 0, 'open', '', 1, 0, 1804094465000, 0, 1804094465000),
('pvdndqjbkdcl32', 'test', 'school', 'improve', FALSE, 'alice', FALSE, 1, 1804093264000, FALSE, 0, 'UTC', 0, 0, 'open', '', 1, 0, 1804094465000, 0, 1804094465000),
('vjsonq5ihxkb3n', 'test', 'school', 'study', FALSE, 'alice', FALSE, 2, 1804093264000, FALSE, 0, 'UTC', 0, 0, 'open', '', 1, 0, 1804093865000, 0, 1804093865000);

INSERT INTO rounds (session, round, kind, level, boards, counts, given, duration, begun, deadline, closed, answered) VALUES
('ttg3owbi63wnkd', 1, 'place', 0, '3x4-3432r', '4', '', 120000, 1803902400000, 1803902520000, TRUE, TRUE),
('36jkb5mrbabcyo', 1, 'place', 1, '5x5-p5mxc2kn2h', '6', '', 120000, 1803920400000, 1804006800000, TRUE, TRUE),
('36jkb5mrbabcyo', 2, 'place', 1, '5x5-44s5f25p24', '7', '', 120000, 1804006802000, 1804093200000, TRUE, TRUE),
('36jkb5mrbabcyo', 3, 'place', 1, '5x5-2kpfc25828', '6', '', 120000, 1804093202000, 1804179600000, FALSE, TRUE),
('gw4vuqbsfod4u6', 1, 'place', 1, '5x5-4qq285q5cf', '6', '', 600000, 0, 0, FALSE, FALSE),
('gw4vuqbsfod4u6', 2, 'place', 1, '5x5-45ln7532nk', '5', '', 600000, 0, 0, FALSE, FALSE),
('6rz4h4dbj35nzt', 1, 'code', 1, '50x50-432gnp22n8223252v22p9328233tsn82k34lf3n35c3x552222n222k42nn22548c7cg435x7r29x2n5n23ccl22c5xrn72q4b9tff883h2w4qdc25835tnnwg2q2n2d222dd2r24m6nbrf8n22ngc7dr8w222353v5n2c2psc25236242b2f48d82447nb32532c5c9225cc22g2598xps2c24728cj8532q47s59d9222qr2cfcg3n2229g3pnrm34365n2nk2285q3c2rn2252982l965258385259vq425b32c2222jrf2v588kfk3n7p5fc2v34vdpf5232n4n2p32k224j472523n8235852q43n77s59fnc3522c429l62442p7vr2c83588v32p2c5plfdrcc7k37d22c354nb5k5v34c425n5n6c445t5vg7d9v26nnnn225qv22gr8f25vcnc9q438vntn54r554242c6293f92k822g552b6328p526qgb7b38n2vsd4qcnbb5v939nj9cck3235v9bp422nn5435bn8j382bqfpbncv222d22dnc3n73s3nk2j2rv3qbn3cb68v8wq3nr32qcq78b22244cx5c3lb2h8d33nkx5d82p2nk5mg58bmp23rbt2mcp5485742h2n3dv8nxfc2n95q6r2228f7789c54c232n2b2222394f4242c2635f272g88vc54832l4ff572cr3ksjd4d8c2cg2v6839l8g6vn223822mqjmcsc892cqn4fk4f4nn754c4cf5d43nkbv3k25r328ct 50x50-24252m2ph3282r3v8vvnn24823p3n38vv5jxp8384nngd84q2429222p348q2nd3fh342n24cv2c2863dfcnd5n42d25cr3428n5385c3n22b924265d7c2m466qck423wlj5f23mnd32527p45937sr88drv52rvkr4269dcc646nr244528225rp224n8d2x2b24qb2c252c82f2254n6cd2f8h22vv2crnqm27wj8cnf8t268254q53nkr45n3qf3fdg28h5nw25c822232w222472bcnrw8vv59s458558ncn2989k2n472862222fn2rn26288n2hx4h4nv26rx532433c35gg2r5nc2r22253339p67dksfcc4283n8qcl844qq2nmb2338p3pnrf822g28cnqnr34nh8852c8q2n2k2f44c2592f22374c52462c42f446854m83n4p4222c44j2252rnnqrd2952dbn297828knqg24d444ncc322cn9c2nkn5242fqr3c2v2c28qn8gq92c9kv44ct5fcxv593fc4r2cnc3kbst522p5fdq9h8hnc2bl6nd2q2p42gg8k2422328vf26c6d2n49b5843n42c2nq2g227526k3559qm5r2c29222tc2t87g245f435jc5jnrkrbm4d535vw44g2527g2bc5gg8b523w3282232552c23d88222gv48n52k859d258258db883nd22q5qn328tv96cl3536crg862dc2c2v552ncl2k642c42c22rn3ccfncf4347284232549kn2s3225cx 50x50-n5556c7c2ps235cpc2c2555b26972pc4v22233c9vc27lcpf5825hcrn22c5245m3pv532w84cl5v4n24bms22c5c23kngm2vn465cnv6d3db8fp82nd5l9nqn2d3k28bw2n53csj2t35883c2gbvg3x223c4c225277rn38m938qn222424b2435j227283fbc2243m25nn2823522smh238gj8nqf9584322223232grk58r8q252c2f2cbcfc2x893d322nnff8cdcnrk42k888cf72c4523p4cs8m2q2kcv44dnxc4822c8n224c3c72fp4qrkk283c4d32cn23c2n8fg542qd54v263r3322ndfcf7gq7825nk2522h4r4288n2423vk234cpnq8454cd2n45n2jp2k294nfc62446c554252hcg2xpbc22n5p6bc32ncnpfb28g6d5c3934v6d2q2f32c5243g25dlq2rd6n22888n225422bx2322789nn358c34253hn247322cn52nkqk2dc42h32m5dq88f52rc82cxs5f32c7c5252pdsm2h248q5c628b22dccc332d26n26fcp29n458c25n5n336fck3q325489mv8424hgn728c322342js89332qc49229522234n2d2drwb262246nq27568bp229dpbvnm2432p448t29c7l3jc453b8762cg3458wms23p2sddc2nx8648c334g8223592q5d235292n5k9bck2n4d32w525n2pnpn26lb3c3282tbdk3425d5b2872w4f2s', '359 354 335', '', 1200000, 1804093264000, 1804094464000, FALSE, TRUE),
('embtnsg3hdshov', 1, 'cover', 1, '5x5-22bh8f2r2s', '6', '', 1200000, 1804093264000, 1804094464000, FALSE, TRUE),
('pvdndqjbkdcl32', 1, 'improve', 1, '5x5-f52d5c822p', '6', 'b1 d1 a2 c3 e5', 1200000, 1804093264000, 1804094464000, FALSE, TRUE),
('vjsonq5ihxkb3n', 1, 'place', 0, '3x5-5v54k3', '4', '', 600000, 1804093264000, 1804093864000, FALSE, TRUE),
('vjsonq5ihxkb3n', 2, 'place', 0, '2x5-32n23', '3', '', 600000, 0, 0, FALSE, FALSE);

INSERT INTO fingerprints (fingerprint, session, round) VALUES
('88f80714bb187e345dd58440d7a197be', 'ttg3owbi63wnkd', 1),
('a1e82ac0a28347e853108ae2c52c1324', '36jkb5mrbabcyo', 1),
('8753a15d820e4c31db0e62a84cd604e2', '36jkb5mrbabcyo', 2),
('c5ab11b76dd25ebf7d6122fcd5f84c53', '36jkb5mrbabcyo', 3),
('ec0547f2914a8152390aee1729e5da3a', 'gw4vuqbsfod4u6', 1),
('7abb5a4ac0e849f2382f6a9b900933ab', 'gw4vuqbsfod4u6', 2),
('e6b02e025d600dd652ef74c7edf9b5e7', '6rz4h4dbj35nzt', 1),
('0ff54255a91a830457bde94a5ece2101', '6rz4h4dbj35nzt', 1),
('c428dcccd4ccee939b254a105582cea8', '6rz4h4dbj35nzt', 1),
('479fde23a6c2cce9504d96e9cd17986e', 'embtnsg3hdshov', 1),
('4749555f8617e0e72aeaaf4bd19ea054', 'pvdndqjbkdcl32', 1),
('19b77eed99584a88c42bb3a040abc87c', 'vjsonq5ihxkb3n', 1),
('88dc421d61f85f333e32748cd33d9c93', 'vjsonq5ihxkb3n', 2);

INSERT INTO posts (session, round, kind, message, version, due, tries) VALUES
('ttg3owbi63wnkd', 1, 1, 'ttg3owbi63wnkd.1.1', 2, 0, 0),
('ttg3owbi63wnkd', 1, 2, 'ttg3owbi63wnkd.1.2', 0, 0, 0),
('ttg3owbi63wnkd', 1, 3, 'ttg3owbi63wnkd.1.3', 0, 0, 0),
('gw4vuqbsfod4u6', 0, 0, 'gw4vuqbsfod4u6.0.0', 0, 0, 0),
('embtnsg3hdshov', 1, 1, 'embtnsg3hdshov.1.1', 0, 0, 0),
('pvdndqjbkdcl32', 1, 1, 'pvdndqjbkdcl32.1.1', 0, 0, 0),
('36jkb5mrbabcyo', 2, 1, '36jkb5mrbabcyo.2.1', 2, 0, 0),
('36jkb5mrbabcyo', 2, 2, '36jkb5mrbabcyo.2.2', 0, 0, 0),
('36jkb5mrbabcyo', 3, 1, '36jkb5mrbabcyo.3.1', 1, 0, 0),
('6rz4h4dbj35nzt', 1, 1, '6rz4h4dbj35nzt.1.1', 1, 0, 0),
('vjsonq5ihxkb3n', 1, 1, 'vjsonq5ihxkb3n.1.1', 1, 0, 0);

INSERT INTO entries (session, round, person, draft, grade, points, took, tries, hints, ahead, soft, streak, advice) VALUES
('ttg3owbi63wnkd', 1, 'bob', 'b1 a2 d2 b3', 3, 100, 20000, 1, 0, 0, FALSE, 0, ''),
('ttg3owbi63wnkd', 1, 'Zoë O''Neil', 'a1', 1, 10, 20000, 1, 0, 0, FALSE, 0, ''),
('36jkb5mrbabcyo', 1, 'bob', 'b1 a2 e3 b4 a5 c5', 3, 100, 60000, 1, 0, 0, FALSE, 1, ''),
('36jkb5mrbabcyo', 2, 'bob', 'a1 d1 e2 b3 c4 a5 e5', 3, 100, 60000, 1, 0, 0, FALSE, 2, ''),
('36jkb5mrbabcyo', 3, 'carol', 'b1 c2 a3 d4 b5 e5', 3, 100, 62000, 1, 0, 0, FALSE, 1, ''),
('6rz4h4dbj35nzt', 1, 'bob', '1 2 3', 0, 0, 0, 1, 0, 0, FALSE, 0, ''),
('6rz4h4dbj35nzt', 1, 'carol', '359 354 335', 3, 100, 0, 1, 0, 0, FALSE, 0, ''),
('embtnsg3hdshov', 1, 'bob', 'a1h', 0, 0, 0, 1, 1, 1, FALSE, 0, 'Hint 1 of 3: Add the segment a3h.
'),
('pvdndqjbkdcl32', 1, 'bob', 'b1', 0, 0, 0, 1, 0, 0, FALSE, 0, ''),
('vjsonq5ihxkb3n', 1, 'bob', 'a1 b2 e3', 2, 10, 10000, 1, 2, 2, FALSE, 0, 'Hint 1 of 3: Move the bomb on a1 to a3. That frees a1''s row segment for another.
Hint 2 of 3: After the last hint: Add a bomb at c1.
'),
('vjsonq5ihxkb3n', 1, 'carol', 'c1 b2 a3 e3', 3, 100, 30000, 1, 0, 0, FALSE, 0, '');

INSERT INTO people (platform, workspace, person, name) VALUES
('test', 'school', 'bob', 'bob'),
('test', 'school', 'Zoë O''Neil', 'Zoë O''Neil'),
('test', 'school', 'carol', 'carol');

INSERT INTO leaders (platform, workspace, person) VALUES
('test', 'school', 'carol');

INSERT INTO terms (platform, workspace, term, started) VALUES
('test', 'school', 2, 1803902600000);

INSERT INTO channels (platform, workspace, channel, auto) VALUES
('test', 'school', 'quiet', 'off');
