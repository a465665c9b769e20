// Loaded into a peer that has no setting for its address, so that it listens on loopback alone.
import { Server } from 'node:net';

const { listen } = Server.prototype;

/** @param {unknown[]} args */
Server.prototype.listen = function (...args) {
  const port = Number(Object(args[0]).port ?? args[0]);
  const callbacks = args.filter((each) => typeof each === 'function');
  return Reflect.apply(listen, this, [port, '127.0.0.1', ...callbacks]);
};
