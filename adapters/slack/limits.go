package slack

import (
	"cmp"
	"context"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
)

// The methods that the adapter calls.
const (
	authTest       = "auth.test"
	postMessage    = "chat.postMessage"
	postEphemeral  = "chat.postEphemeral"
	updateMessage  = "chat.update"
	deleteMessage  = "chat.delete"
	openDirect     = "conversations.open"
	readChannel    = "conversations.history"
	readThread     = "conversations.replies"
	openView       = "views.open"
	updateView     = "views.update"
	publishView    = "views.publish"
	userInfo       = "users.info"
	userList       = "users.list"
	userChannels   = "users.conversations"
	channelMembers = "conversations.members"
	fileInfo       = "files.info"
	startUpload    = "files.getUploadURLExternal"
	completeUpload = "files.completeUploadExternal"
	deleteFile     = "files.delete"
	respond        = "response_url"
	download       = "download"
)

// rank is the percentage of its method's limit that a call leaves to those that matter more.
type rank = int

const (
	essential       rank = 0
	messagePicture  rank = 10
	personsChannels rank = 20 // the list of the bot's own then serves everyone
	localeLookup    rank = 50 // a leader's command needs the same method
)

// route says what a call counts against, and how it may be tried again.
type route struct {
	method  string
	channel string    // set if the call adds a message that the whole channel sees
	once    bool      // a second try might show twice
	rank    rank      // only an essential call waits for a turn
	by      time.Time // if set, a later turn is of no use
}

func (r route) patience() pace.Patience { return pace.Patience{By: r.by, Spare: r.rank} }

// limits are Slack's rate limits: one for posts in each channel, and one for each other method.
type limits struct {
	posts *pace.Limiter
	tiers map[string]*pace.Limiter
}

func newLimits(second time.Duration) *limits {
	// A burst and the steady rate together make at most ten posts in ten seconds.
	l := &limits{posts: pace.New(second*13/10, 3), tiers: map[string]*pace.Limiter{}}
	for perMinute, methods := range map[int][]string{
		20:  {userList},
		50:  {updateMessage, deleteMessage, openDirect, readChannel, readThread, deleteFile, userChannels},
		100: {postEphemeral, openView, updateView, publishView, userInfo, fileInfo, startUpload, completeUpload, channelMembers},
	} {
		tier := pace.NewWindow(perMinute, 61*second) // the extra second covers a call's way to Slack
		for _, method := range methods {
			l.tiers[method] = tier
		}
	}
	return l
}

// wait blocks until the call may be made. It fails at once if that would be too late.
func (l *limits) wait(ctx context.Context, r route) (err error) {
	if tier := l.tiers[r.method]; tier != nil {
		err = tier.Wait(ctx, r.method, r.patience())
	}
	if err == nil && r.channel != "" {
		err = l.posts.Wait(ctx, r.channel, pace.Patience{})
	}
	return cmp.Or(err, ctx.Err())
}

// hold applies a 429 to every call that shares the limit.
func (l *limits) hold(r route, d time.Duration) {
	if tier := l.tiers[r.method]; tier != nil {
		tier.Hold(r.method, d)
	} else if r.channel != "" {
		l.posts.Hold(r.channel, d)
	}
}
