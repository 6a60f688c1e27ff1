"""Starter code: handed out to everyone, so evidence about no one."""
