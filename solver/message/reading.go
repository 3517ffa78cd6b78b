package message

// reading is what package notation says.
func reading() map[string]string {
	return map[string]string{}
}
