package discord

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const lostLine = "no connection to Discord"

func quickToNotice(t *timing) { t.silence = 700 * time.Millisecond }

func TestResumesAndLosesNothing(t *testing.T) {
	cases := map[string]func(*testing.T){}
	for name, fault := range map[string]func(*fake.Server){
		"dropped socket":            (*fake.Server).Drop,
		"requested reconnect":       (*fake.Server).Reconnect,
		"resumable invalid session": func(s *fake.Server) { s.Invalidate(true) },
		"silence":                   (*fake.Server).Mute,
	} {
		cases[name] = func(t *testing.T) {
			r := connected(t, fake.Options{Heartbeat: 400 * time.Millisecond}, quickToNotice)
			fault(r.Server)
			r.Say(fake.From{}, "said meanwhile")
			same(t, "text", r.request().Text, "said meanwhile")
			r.waitConnected(2)
			second := r.Handshakes(2)[1]
			same(t, "resumed, where READY said", []bool{second.Resume, second.AtResumeURL}, []bool{true, true})
			same(t, "ready", r.adapter.Ready(), true)
			same(t, "reconnects", r.adapter.Reconnects(), 1)
		}
	}
	together(t, cases)
}

func TestComesBack(t *testing.T) {
	comesBack := func(fault func(*rig)) func(*testing.T) {
		return func(t *testing.T) {
			r := connected(t, fake.Options{}, func(t *timing) { t.open = time.Second })
			fault(r)
			r.waitConnected(2)
			r.Say(fake.From{}, "back")
			same(t, "text", r.request().Text, "back")
		}
	}
	together(t, map[string]func(*testing.T){
		"invalid session":        comesBack(func(r *rig) { r.Invalidate(false) }),
		"session timed out":      comesBack(func(r *rig) { r.CloseWith(4009) }),
		"unknown error":          comesBack(func(r *rig) { r.CloseWith(4000) }),
		"op 7 in place of hello": comesBack(func(r *rig) { r.ReconnectInPlaceOfHello(); r.Drop() }),
		"an API that is down at the start": func(t *testing.T) {
			r := newRig(t, fake.Options{})
			r.Fail(fake.Fault{Route: "/applications/@me", Status: 503, Page: true, Times: maxFaults + 1})
			r.Fail(fake.Fault{Route: "GET /gateway", Status: 502, Page: true, Times: maxFaults})
			r.start(r)
			r.waitConnected(1)
			same(t, "failed tries", strings.Count(r.logs.String(), lostLine), 2)
			same(t, "reconnects", r.adapter.Reconnects(), 0)
		},
		"the content intent is turned off": func(t *testing.T) {
			r := connected(t, fake.Options{})
			r.SetContentIntent(false)
			r.CloseWith(closeIntentDenied)
			r.waitConnected(2)
			holds(t, r.logs.String(), "turn on Message Content Intent")
		},
		"not ready while silent": func(t *testing.T) {
			r := connected(t, fake.Options{Heartbeat: 400 * time.Millisecond}, quickToNotice, func(t *timing) { t.reconnect = time.Hour })
			r.Mute()
			r.waitLogged(errSilent.Error(), 1)
			same(t, "ready", r.adapter.Ready(), false)
		},
		"identifies back off": func(t *testing.T) {
			r := newRig(t, fake.Options{}, func(t *timing) { t.reconnect = 200 * time.Millisecond })
			r.RefuseIdentify(fake.InvalidSession)
			r.start(r)
			// The shortest pauses are 100 and 150 ms.
			tries := r.Handshakes(3)
			if took := tries[2].At.Sub(tries[0].At); took < 250*time.Millisecond {
				t.Errorf("three identifies within %v", took)
			}
			same(t, "ready", r.adapter.Ready(), false)
			r.RefuseIdentify(0)
			r.waitConnected(1)
		},
	})
}

func TestFatalFaultsEndRun(t *testing.T) {
	cases := map[string]func(*testing.T){
		"revoked before the start": func(t *testing.T) {
			r := newRig(t, fake.Options{})
			r.RevokeToken()
			r.start(r)
			fails(t, receive(t, r.ended), "Reset Token")
			same(t, "handshakes", len(r.Handshakes(0)), 0)
		},
		"revoked as a call shows": func(t *testing.T) {
			r := connected(t, fake.Options{})
			r.RevokeToken()
			for range 3 {
				_, err := r.adapter.Post(t.Context(), here, "key", illustrated("round"))
				fails(t, err, "Reset Token")
			}
			fails(t, receive(t, r.ended), "Reset Token")
			same(t, "calls with the dead token", r.statuses(), []int{401})
		},
	}
	for code, mend := range map[int]string{4004: "Reset Token", 4010: "DISCORD_SHARD", 4011: "DISCORD_SHARD", 4012: "newer", 4013: "newer", 4014: "Message Content Intent"} {
		cases[fmt.Sprint("close code ", code)] = func(t *testing.T) {
			r := connected(t, fake.Options{})
			r.RefuseIdentify(code)
			r.CloseWith(code)
			fails(t, receive(t, r.ended), mend)
			same(t, "ready", r.adapter.Ready(), false)
			// The first identify, the resume, and the identify that shows the code.
			if tries := len(r.Handshakes(0)); tries > 3 {
				t.Errorf("%d handshakes", tries)
			}
		}
	}
	together(t, cases)
}

func TestOnlyAnUnansweredHeartbeatIsSilence(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ours, theirs := net.Pipe()
		defer func() { must(t, theirs.Close()) }()
		go func() {
			_, _ = io.WriteString(theirs, "ping")
			_, _ = io.Copy(io.Discard, theirs)
		}()
		s := &socket{Conn: ours, link: newLink(usualTiming().silence), beforeRead: func() error { return nil }}
		_, err := s.Read(make([]byte, 4))
		must(t, err)
		for _, frame := range []string{"pong", "heartbeat"} {
			_, err = io.WriteString(s, frame)
			must(t, err)
			time.Sleep(time.Minute)
			same(t, "cut after a "+frame, s.link.ctx.Err() != nil, frame == "heartbeat")
		}
	})
}

func TestRepliesGoOutAfterRunHasEnded(t *testing.T) {
	r := connected(t, fake.Options{})
	c := r.conversation()
	r.stop()
	must(t, receive(t, r.ended))
	same(t, "ready", r.adapter.Ready(), false)
	_, err := c.Send(t.Context(), say("late"))
	must(t, err)
	same(t, "reply", r.last().Message.Content, "late")
}

func TestWithoutTheContentIntent(t *testing.T) {
	r := connected(t, fake.Options{NoContentIntent: true})
	same(t, "intents", discordgo.Intent(r.Handshakes(1)[0].Intents),
		discordgo.IntentGuilds|discordgo.IntentGuildMessages|discordgo.IntentDirectMessages)
	holds(t, r.logs.String(), "level=WARN", "turn on Message Content Intent")
	r.Say(fake.From{}, "<@"+fake.AppID+"> help")
	same(t, "via", r.request().Via, chat.ViaMention)
}

func TestIdentifiesAsItsShard(t *testing.T) {
	s := fake.Start(t, fake.Options{Buckets: 4})
	a, err := New(Options{Token: "Bot " + fake.Token, APIURL: s.URL + "/", Shard: 2, Shards: 4})
	must(t, err)
	r := &rig{t: t, adapter: a}
	r.start(r)
	same(t, "shard", s.Handshakes(1)[0].Shard, [2]int{2, 4})
}

// stranger is a second loopback server, which stands for a host that is not Discord's.
func stranger(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("a stranger was asked for %s", r.URL)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestTheTokenGoesToNoOtherGateway(t *testing.T) {
	r := newRig(t, fake.Options{GatewayURL: "ws" + strings.TrimPrefix(stranger(t), "http")})
	r.start(r)
	r.waitLogged("neither Discord's nor DISCORD_API_URL's", 1)
}

func TestTheTokenGoesToNoOtherResumeAddress(t *testing.T) {
	r := connected(t, fake.Options{ResumeURL: "ws" + strings.TrimPrefix(stranger(t), "http")})
	r.Drop()
	r.waitConnected(2)
	second := r.Handshakes(2)[1]
	same(t, "resumed at the usual gateway", []bool{second.Resume, second.AtResumeURL}, []bool{true, false})
}

// The stand-in fails the test for an identify that comes too soon.
func TestIdentifyLimits(t *testing.T) {
	together(t, map[string]func(*testing.T){
		"a refused resume is not met with an identify at once": func(t *testing.T) {
			const gap = 300 * time.Millisecond
			r := connected(t, fake.Options{IdentifyGap: gap}, func(t *timing) { t.identify = gap })
			r.CloseWith(4009)
			r.waitConnected(2)
			same(t, "the new session is at the usual gateway", r.Handshakes(3)[2].AtResumeURL, false)
		},
		"the day's identifies are used up": func(t *testing.T) {
			r := newRig(t, fake.Options{})
			r.LimitIdentifies(0, time.Hour)
			r.start(r)
			r.waitLogged("used up", 1)
			same(t, "handshakes", len(r.Handshakes(0)), 0)
		},
		"the next day begins": func(t *testing.T) {
			r := newRig(t, fake.Options{})
			r.LimitIdentifies(0, 200*time.Millisecond)
			r.start(r)
			r.waitConnected(1)
		},
		"shards that start together": func(t *testing.T) {
			s, times := fake.Start(t, fake.Options{IdentifyGap: 100 * time.Millisecond}), usualTiming()
			times.identify = 2 * time.Second
			for shard := range 2 {
				a, err := newAdapter(Options{Token: fake.Token, APIURL: s.URL, Shard: shard, Shards: 2}, times)
				must(t, err)
				r := &rig{t: t, adapter: a}
				r.start(r)
			}
			s.WaitReady(2)
		},
	})
}

func TestShardsOfABucketNeverShareATurn(t *testing.T) {
	const gap, shards = 6 * time.Second, 7
	for buckets := 1; buckets < shards; buckets++ {
		owners := map[[2]int64]int{} // by bucket and turn
		for shard := range shards {
			for now := time.Unix(0, 0); now.Unix() < 200; now = now.Add(700 * time.Millisecond) {
				wait := untilTurn(now, shard, shards, buckets, gap)
				at := now.Add(wait)
				turn := [2]int64{int64(shard % buckets), at.Unix()}
				if owner, taken := owners[turn]; taken && owner != shard || !at.Truncate(gap).Equal(at) || wait < 0 || wait >= gap*shards {
					t.Fatalf("with %d buckets, shard %d waits %v until %v", buckets, shard, wait, at)
				}
				owners[turn] = shard
			}
		}
	}
	same(t, "a bucket of its own", untilTurn(time.Unix(1, 0), 3, 4, 16, gap), 0)
}
