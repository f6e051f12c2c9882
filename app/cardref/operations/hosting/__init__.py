"""What an app needs to host a trick-taking game, besides the general operations."""
