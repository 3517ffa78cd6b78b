package bot_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

var update = flag.Bool("update", false, "rewrite the expected replies in the chats")

// TestChats plays the conversations in testdata/chats. After each verb, stdout is
// the reply and then any new posts. A word <NAME stands for that file's text.
// A line starts with ! if, and only if, its reply tells of a mistake.
//
//	alice says TEXT        a message that is not addressed to the bot
//	alice tells TEXT       a mention, on a platform with no private reply to it
//	alice runs WORDS       the slash command
//	alice presses LABEL    the newest such button that she can see
//	alice submits K=V...   the form that is open
//	attach FILE            goes with the next of the above
//	admin NAME [no]        in WORKSPACE CHANNEL [direct]        after DURATION
//	restart                post N (shows the Nth post as it now stands)
func TestChats(t *testing.T) {
	commands := map[string]func(*testscript.TestScript, bool, []string){}
	verb := func(name string, do func(*conversation, *testscript.TestScript, []string)) {
		commands[name] = func(ts *testscript.TestScript, wantFailed bool, args []string) {
			c := ts.Value("chat").(*conversation)
			c.failed = false
			fmt.Fprint(ts.Stdout(), "")
			if do(c, ts, args); c.failed != wantFailed {
				ts.Fatalf("the reply's Failed is %v", c.failed)
			}
			c.wait(0)
			for ; c.seen < len(c.posts); c.seen++ {
				fmt.Fprint(ts.Stdout(), "(post)\n", show(c.posts[c.seen].Reply))
				c.shown = append(c.shown, shown{reply: c.posts[c.seen].Reply})
			}
		}
	}
	for _, person := range []string{"alice", "bob", "carol"} {
		verb(person, func(c *conversation, ts *testscript.TestScript, args []string) { c.act(ts, person, args[0], args[1:]) })
	}
	verb("attach", func(c *conversation, ts *testscript.TestScript, args []string) {
		c.files = append(c.files, file(args[0], ts.ReadFile(args[0])))
	})
	verb("admin", func(c *conversation, _ *testscript.TestScript, args []string) { c.admins[args[0]] = len(args) == 1 })
	verb("in", func(c *conversation, _ *testscript.TestScript, args []string) {
		c.place = chat.Place{Platform: "test", Workspace: args[0], Channel: args[1], Direct: len(args) > 2}
	})
	verb("after", func(c *conversation, ts *testscript.TestScript, args []string) {
		d, err := time.ParseDuration(args[0])
		ts.Check(err)
		c.skip(d)
	})
	verb("restart", func(c *conversation, _ *testscript.TestScript, _ []string) { c.restart() })
	verb("post", func(c *conversation, ts *testscript.TestScript, args []string) {
		var n int
		_, err := fmt.Sscan(args[0], &n)
		ts.Check(err)
		fmt.Fprint(ts.Stdout(), show(c.posts[n-1].Reply))
	})
	testscript.Run(t, testscript.Params{Dir: "testdata/chats", Cmds: commands, UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			t := env.T().(testing.TB)
			env.Values["chat"] = &conversation{group: newGroup(t, testdb.SQLite(t))}
			return nil
		}})
}

type conversation struct {
	*group
	files  []chat.File
	form   *chat.Form
	shown  []shown
	seen   int  // posts
	failed bool // the reply to the latest verb
}

type shown struct {
	only  string
	reply chat.Reply
}

func (c *conversation) act(ts *testscript.TestScript, person, verb string, args []string) {
	for i, arg := range args {
		if before, name, ok := strings.Cut(arg, "<"); ok && !strings.HasPrefix(name, "@") {
			args[i] = before + "\n" + ts.ReadFile(name)
		}
	}
	req := c.request(person, chat.ViaCommand, strings.Join(args, " "), c.files...)
	c.files = nil
	switch verb {
	case "runs":
	case "says":
		req.Via, req.NoPrivateReply = chat.ViaMessage, true
	case "tells":
		req.Via, req.NoPrivateReply = chat.ViaMention, !c.place.Direct
	case "presses":
		req.Via, req.Text = chat.ViaButton, c.action(ts, person, req.Text)
	case "submits":
		req.Via, req.Text, req.Options = chat.ViaForm, c.form.Action, map[string]string{}
		for _, arg := range args {
			key, value, _ := strings.Cut(arg, "=")
			req.Options[key] = value
		}
	default:
		ts.Fatalf("unknown verb %q", verb)
	}
	reply := c.send(req)
	c.failed = reply.Failed
	if reply.Form != nil {
		c.form = reply.Form
	}
	if c.shown = append(c.shown, shown{reply: reply}); reply.Private {
		c.shown[len(c.shown)-1].only = person
	}
	fmt.Fprint(ts.Stdout(), show(reply))
}

func (c *conversation) action(ts *testscript.TestScript, person, label string) string {
	for _, s := range slices.Backward(c.shown) {
		if button, ok := findButton(s.reply, label); ok && (s.only == "" || s.only == person) {
			return button.Action
		}
	}
	ts.Fatalf("%s sees no button %q", person, label)
	return ""
}
