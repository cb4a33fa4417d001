// The static site: the same client, with the service in a worker in place of a server.
import { mount } from 'svelte';
import { useCarrier } from '../api/carrier';
import App from '../App.svelte';
import { route } from '../app/router.svelte';
import { keepTicket, ticketFor } from '../app/tickets';
import '../theme.css';
import { startEngine } from './engine';
import { Host } from './host';
import { Keeper } from './keeper';
import { keepOffline } from './offline';
import type { Engine } from './orders';
import SiteStatus from './SiteStatus.svelte';
import { status } from './status.svelte';
import { WorkerCarrier } from './worker-carrier';

/** As in src/wasm/owner_tokens.h. */
const ownerToken = 'owner';
const storagePatience = 1_000;
const isOneFile = import.meta.env.MODE === 'one-file';

async function loadEngine(wanted: Promise<void>): Promise<Engine> {
  await wanted;
  try {
    const engine = await startEngine((share) => (status.progress = share));
    status.engine = 'running';
    if (!isOneFile && 'serviceWorker' in navigator) keepOffline().catch(console.warn);
    return engine;
  } catch (failure) {
    status.engine = 'missing';
    throw failure;
  }
}

async function start() {
  let onshown = () => {};
  // The home screen needs no engine, so it has the network to itself first.
  const shown = new Promise<void>((resolve) => (onshown = resolve));
  const engine = loadEngine(route().screen ? Promise.resolve() : shown);
  engine.catch(console.error);

  const keeper = new Keeper();
  const stored = keeper.news();
  useCarrier(new WorkerCarrier(new Host(engine, keeper, stored)));

  // The games are what counts: tickets to them can be made again.
  const ticketed = stored.then(() => {
    for (const id of keeper.ids) if (!ticketFor(id)) keepTicket({ id, token: ownerToken });
  });
  await Promise.race([ticketed, new Promise((resolve) => setTimeout(resolve, storagePatience))]);

  document.getElementById('starting')?.remove();
  mount(App, { target: document.body });
  mount(SiteStatus, { target: document.body, props: { isOneFile, onshown } });
}

if (document.getElementById('too-old')?.hidden) void start();
