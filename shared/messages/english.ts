import app from './en/app.json';
import content from './en/content.json';
import desktop from './en/desktop.json';
import hud from './en/hud.json';
import meta from './en/meta.json';
import rules from './en/rules.json';
import screens from './en/screens.json';
import wares from './en/wares.json';

export const english = { ...app, ...content, ...desktop, ...hud, ...meta, ...rules, ...screens, ...wares };
