package message

// generating is what package generate says.
func generating() map[string]string {
	return map[string]string{}
}
