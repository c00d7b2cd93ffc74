import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.js';
import { startOffline } from './install/offline.js';

startOffline();

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
