package bot

// Teleported says that the map has turned the view, so that the help goes on that way.
func (a *Assistant) Teleported(yaw float64) { a.yaw, a.course = yaw, yaw }
