package message

// downloads is what a chat adapter says of a file that it could not fetch.
func downloads() map[string]string {
	return map[string]string{
		"discord.file_foreign":  "the file is not on Discord's own servers, so attach it to a message",
		"discord.file_expired":  "the file was deleted or its link has expired, so attach it again",
		"discord.file_web_page": "a web page came in place of the file, so attach it again or paste its text",
		"discord.file_failed":   "the download from Discord failed, so try again in a moment",

		"slack.file_external":  "it is kept outside Slack, so upload the file itself or paste the board",
		"slack.file_gone":      "it is no longer on Slack, so upload it again",
		"slack.file_no_access": "the bot may not read it, so invite the bot to this conversation (the app also needs the scope files:read) or paste the board",
		"slack.file_failed":    "the download from Slack failed, so try again or paste the board",
	}
}
